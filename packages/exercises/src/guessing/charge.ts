import { type CheckResult, FREE_WRONG_TRIES, GUESS_RULE, showMark } from "@shellyard/protocol";
import { type AttemptGuesses, countWrongTries, type Guess, taskCredit } from "@shellyard/rules";
import { onHostOf } from "../checks/context.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { guessableIn, isGuard } from "../format/variants/guessable.ts";
import { guessIn, type Offer } from "./offered.ts";

type Row = CheckResult["checks"][number];

/**
 * Deducts the cost of earlier wrong tries from each check's points, and says what the next wrong
 * try would cost. The returned guesses must be stored with the attempt.
 */
export function chargeForGuesses(
  exercise: Exercise,
  rows: Row[],
  offer: Offer,
  earlier: readonly AttemptGuesses[],
): { rows: Row[]; guesses: Record<string, Guess> } {
  const guesses = Object.fromEntries(
    exercise.checks.flatMap((check, index) => {
      const where = guessableIn(exercise, check);
      const guess = where && guessIn(where, { ...offer, context: onHostOf(check, offer.context) });
      return guess ? [[rows[index]?.name ?? "", guess] as const] : [];
    }),
  );
  const attempts = [...earlier, { checks: rows, guesses }];
  const guards = new Set(
    rows.filter((_, at) => exercise.checks[at] && isGuard(exercise.checks[at])),
  );
  const earned = rows
    .filter((row) => row.passed && !guards.has(row))
    .map(({ name }) => taskCredit(countWrongTries(name, attempts)));
  // A guard earns points only when another check passes, so it gets no more credit than that check.
  const guardCredit = earned.length > 0 ? Math.max(...earned) : 1;

  const charged = rows.map((row): Row => {
    if (guards.has(row)) return { ...row, points: row.points * guardCredit };
    const slips = countWrongTries(row.name, attempts);
    const credit = taskCredit(slips);
    if (row.passed && credit < 1) {
      const feedback = `After ${slips} wrong tries, it earns ${showMark(credit)} of its points.`;
      return { ...row, points: row.points * credit, feedback };
    }
    if (row.passed || slips === 0) return row;
    return { ...row, feedback: `${row.feedback} ${warningAfter(slips)}` };
  });
  return { rows: charged, guesses };
}

function warningAfter(slips: number): string {
  if (slips <= FREE_WRONG_TRIES) return `Wrong tries so far: ${slips}. ${GUESS_RULE}`;
  const left = showMark(taskCredit(slips));
  return `After ${slips} wrong tries, this check can still earn ${left} of its points.`;
}
