import { FREE_WRONG_TRIES } from "@shellyard/protocol";
import { creditAfterWrongTries } from "./question-credit.ts";

/** What one attempt offered to a check whose answer could be guessed. */
export interface Guess {
  /** Digests of what was offered. */
  parts: string[];
  /**
   * Whether the check wants several things, so that adding to an earlier try is not a new guess.
   */
  grows?: boolean;
  /** Whether it was given as an answer, and so cannot be a side effect of other work. */
  meant?: boolean;
}

/** An attempt, with its guesses by the name of the check. */
export interface AttemptGuesses {
  checks: readonly { name: string; passed: boolean }[];
  guesses: Readonly<Record<string, Guess>>;
}

/**
 * How many different wrong tries a check has had, until it first passed. `attempts` begin with the
 * oldest. An attempt that passes another check for the first time is progress, and is not counted.
 */
export function countWrongTries(name: string, attempts: readonly AttemptGuesses[]): number {
  const passed = new Set<string>();
  let wrongTries: Guess[] = [];
  for (const [index, { checks, guesses }] of attempts.entries()) {
    const before = passed.size;
    for (const check of checks) if (check.passed) passed.add(check.name);
    const guess = Object.hasOwn(guesses, name) ? guesses[name] : undefined;
    if (passed.has(name))
      return wrongTries.filter((wrongTry) => !guess || !continues(wrongTry, guess)).length;
    // What the first attempt passes may have held from the start.
    const isStep = index > 0 && passed.size > before && !guess?.meant;
    if (guess && !isStep)
      wrongTries = [...wrongTries.filter((wrongTry) => !continues(wrongTry, guess)), guess];
  }
  return wrongTries.length;
}

/** Whether a later try is the same one again, or more of it. */
function continues(earlier: Guess, later: Guess): boolean {
  const [was, is] = [new Set(earlier.parts), new Set(later.parts)];
  return was.isSubsetOf(is) && (later.grows || was.size === is.size);
}

/**
 * From 0 to 1: what a task's check earns. After the free wrong tries, each costs as much as a wrong
 * answer to a question.
 */
export function taskCredit(wrongTries: number): number {
  return creditAfterWrongTries(Math.max(0, wrongTries - FREE_WRONG_TRIES));
}
