import { TASK_SLIPS_FREE } from "@shellyard/protocol";
import { creditAfterWrongTries } from "./question-credit.ts";

/** What one attempt offered to a check whose answer could be guessed. */
export interface Guess {
  /** Digests of what was offered. */
  parts: string[];
  /** Whether the check wants several things, so that adding to a try only goes on with it. */
  grows?: boolean;
  /** Whether it was given as an answer, and so cannot be a side effect of other work. */
  meant?: boolean;
}

/** An attempt, with its guesses by the name of the check. */
export interface Tried {
  checks: readonly { name: string; passed: boolean }[];
  guesses: Readonly<Record<string, Guess>>;
}

/**
 * How many different wrong tries a check has had, until it first passed. `attempts` begin with the
 * oldest. One that passes some other check for the first time is a step of the work, and no guess.
 */
export function countWrongTries(name: string, attempts: readonly Tried[]): number {
  const passed = new Set<string>();
  let slips: Guess[] = [];
  for (const [index, { checks, guesses }] of attempts.entries()) {
    const before = passed.size;
    for (const check of checks) if (check.passed) passed.add(check.name);
    const guess = Object.hasOwn(guesses, name) ? guesses[name] : undefined;
    if (passed.has(name)) return slips.filter((slip) => !guess || !goesOn(slip, guess)).length;
    // What the first attempt passes may have held from the start.
    const isStep = index > 0 && passed.size > before && !guess?.meant;
    if (guess && !isStep) slips = [...slips.filter((slip) => !goesOn(slip, guess)), guess];
  }
  return slips.length;
}

/** Whether a later try is the same one again, or more of it. */
function goesOn(earlier: Guess, later: Guess): boolean {
  const [was, is] = [new Set(earlier.parts), new Set(later.parts)];
  return was.isSubsetOf(is) && (later.grows || was.size === is.size);
}

/** From 0 to 1: what a task's check earns. Past the free slips, each costs as at a question. */
export function taskCredit(slips: number): number {
  return creditAfterWrongTries(Math.max(0, slips - TASK_SLIPS_FREE));
}
