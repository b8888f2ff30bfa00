import { entryFault } from "@shellyard/policy";
import { type GuardrailLists, LabError } from "@shellyard/protocol";

const ENFORCED = ["blockedPaths", "readOnlyPaths", "allow", "ask", "deny"] as const;

/** Refuses an entry that could never match. A list that is sent back as it is stored may stay. */
export function requireEnforceable(change: GuardrailLists, stored: GuardrailLists): void {
  for (const list of ENFORCED) {
    if (JSON.stringify(change[list]) === JSON.stringify(stored[list])) continue;
    const fault = change[list]?.map((entry) => entryFault(list, entry)).find(Boolean);
    if (fault) throw new LabError("invalid", fault);
  }
}
