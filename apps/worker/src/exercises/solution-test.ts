import pLimit from "p-limit";
import type { Services } from "../services/services.ts";
import { type Attempting, solvesExercise } from "./solution-check.ts";

const TRIAL_MS = 60_000;
/** Each trial takes a container, and a class tends to ask for hints all at once. */
const trying = pLimit(4);

/**
 * Returns a test of whether a reply of the tutor's solves the exercise. If the test itself fails,
 * the reply counts as a solution, so that it is withheld.
 */
export function solutionTest(
  { host, report }: Services,
  cancelled: AbortSignal,
  attempting: () => Promise<Attempting>,
): (text: string) => Promise<boolean> {
  return async (text) => {
    try {
      return await trying(async () => {
        const signal = AbortSignal.any([cancelled, AbortSignal.timeout(TRIAL_MS)]);
        return solvesExercise(text, await attempting(), host, signal);
      });
    } catch (error) {
      cancelled.throwIfAborted();
      report(error);
      return true;
    }
  };
}
