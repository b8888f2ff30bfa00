import type { Field, Step } from "../state/step.ts";

/**
 * Records that a command gains rights beyond the student's. A confined command cannot gain any, so
 * it would have to run unconfined: that always needs approval, and is refused if any path is
 * guarded.
 */
export function elevate(step: Step, word: Field): void {
  if (step.analysis.bounds.hasGuards) step.flag("unguarded", word);
  step.flagDespiteAllowList("as-root", word);
  step.record({ kind: "elevate" });
}

export function hasSudo({ analysis }: Step): boolean {
  return (analysis.visit?.machine ?? analysis.machines?.own)?.sudo === true;
}
