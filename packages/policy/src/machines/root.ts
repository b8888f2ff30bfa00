import type { Field, Step } from "../state/step.ts";

/**
 * Notes that a command takes on rights beyond the student's. The kernel gives none to a command that
 * it confines, so this always asks, and cannot be done at all beside guarded paths.
 */
export function elevate(step: Step, word: Field): void {
  if (step.ledger.bounds.hasGuards) step.flag("unguarded", word);
  step.insist("as-root", word);
  step.record({ kind: "elevate" });
}

export function hasSudo({ ledger }: Step): boolean {
  return (ledger.visit?.machine ?? ledger.machines?.own)?.sudo === true;
}
