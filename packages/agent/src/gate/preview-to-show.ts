import { changedSince, type Preview as Foreseen, needsTrial, withTrial } from "@shellyard/policy";
import type { Preview } from "@shellyard/protocol";
import type { Turn } from "../turn/turn.ts";
import { guards } from "./execute.ts";
import type { Ruled } from "./gate.ts";
import { beyondUndo } from "./judge.ts";

/** What an approval shows. `earlier` is the preview that the student has approved already. */
export async function previewToShow(
  { command, decision, guardrails, cwd }: Ruled & { command: string },
  { now, earlier }: { now: Foreseen; earlier: Foreseen | undefined },
  turn: Turn,
): Promise<Preview> {
  const names = decision.effects.flatMap(({ path }) => path ?? []);
  const trial = needsTrial(decision, now)
    ? await turn.tryOnCopy?.({ command, cwd, names, ...guards(guardrails) })
    : undefined;
  const foreseen = { changes: now.changes, more: now.more };
  const { changes, ...rest } = trial ? withTrial(now, trial) : foreseen;
  return {
    changes: [...changes],
    ...rest,
    ...beyondUndo(decision),
    changedSince: earlier && changedSince(earlier, now),
  };
}
