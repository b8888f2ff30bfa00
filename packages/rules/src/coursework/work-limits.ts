// A student's quota of attempts at an exercise, and whether they get results and hints.
import { LabError, plural, STEP_GIVEN_UP } from "@shellyard/protocol";

export interface WorkLimits {
  resultsHeld: boolean;
  /** The checks that can still be made. Null is no cap. */
  attemptsLeft: number | null;
  /** Whether the student gave this step up for a reference state, which leaves no attempt. */
  givenUp: boolean;
  /** Why there are no hints, if there are none. */
  noHints: string | null;
}

interface WorkTerms {
  /** These three are null outside an assignment. */
  resultsHeld: boolean | null;
  exam: boolean | null;
  maxAttempts: number | null;
  attemptsUsed: number;
  givenUpAt: Date | null;
  tutorPaused: boolean;
}

/** `terms` is undefined for staff, to whom none of the limits apply. */
export function workLimitsOf(terms: WorkTerms | undefined): WorkLimits {
  if (!terms) return { resultsHeld: false, attemptsLeft: null, givenUp: false, noHints: null };
  const { resultsHeld, maxAttempts, attemptsUsed, exam, tutorPaused } = terms;
  const givenUp = terms.givenUpAt !== null;
  const underCap = maxAttempts === null ? null : Math.max(0, maxAttempts - attemptsUsed);
  const whilePaused = tutorPaused ? "Your instructor has paused the tutor and its hints." : null;
  return {
    resultsHeld: resultsHeld ?? false,
    attemptsLeft: givenUp ? 0 : underCap,
    givenUp,
    noHints: exam ? "There are no hints in an exam." : whilePaused,
  };
}

/** `underWay` counts the checks that have been taken and are not yet recorded. */
export function requireAttemptLeft({ attemptsLeft, givenUp }: WorkLimits, underWay = 0): void {
  if (givenUp) throw new LabError("conflict", STEP_GIVEN_UP);
  if (attemptsLeft === null || attemptsLeft > underWay) return;
  const fault =
    attemptsLeft === 0
      ? "You have used all your attempts at this exercise."
      : `You have ${plural(attemptsLeft, "attempt")} left, and as many being marked.`;
  throw new LabError("conflict", `${fault} Your best mark stands.`);
}

export function requireHints({ noHints }: WorkLimits): void {
  if (noHints) throw new LabError("conflict", noHints);
}
