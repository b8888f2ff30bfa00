import { isDeepStrictEqual } from "node:util";
import { guardrailFaults } from "@shellyard/policy";
import { type GuardrailLists, guardrailLists, LabError } from "@shellyard/protocol";

/** Refuses an entry that could never match. Lists that have not changed are not checked. */
export function requireEnforceable(change: GuardrailLists, stored: GuardrailLists): void {
  for (const list of guardrailLists.keyof().options) {
    if (isDeepStrictEqual(change[list], stored[list])) continue;
    const [fault] = guardrailFaults({ [list]: change[list] });
    if (fault) throw new LabError("invalid", fault);
  }
}
