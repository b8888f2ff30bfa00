import type { CheckResult } from "@shellyard/protocol";
import type { AttemptGuesses, Guess } from "@shellyard/rules";
import type { Exercise } from "../format/exercise/exercise.ts";
import { runsAnswer } from "../format/variants/guessable.ts";
import { neighbourOf } from "../format/variants/neighbour.ts";
import { checkContextOf, mark, resultOf } from "../grading/grade.ts";
import type { Work } from "../machines/work.ts";
import {
  type LoadSandbox,
  type Sandboxes,
  withReusableSandbox,
} from "../sandboxes/reusable-sandbox.ts";
import { GradingError } from "../shared/errors.ts";
import { datasetsFor } from "../starting/prepare.ts";
import { chargeForGuesses } from "./charge.ts";

export interface GradedAttempt {
  result: CheckResult;
  guesses: Record<string, Guess>;
  /** Whether its command also passes on a neighbour's variant. Null where that was not tried. */
  passesForOthers: boolean | null;
}

/** As `grade`, for work that counts: a student's `earlier` attempts decide what it can earn. */
export async function gradeAttempt(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  work: Work & { earlier: readonly AttemptGuesses[] },
): Promise<GradedAttempt> {
  const datasets = await datasetsFor(sandboxes, exercise, seed);
  return withReusableSandbox(sandboxes, exercise.environment, async (loadSandbox) => {
    const { checks, passed } = await mark(loadSandbox, exercise, datasets, work);
    const count = exercise.checks.length;
    const answer = work.answer?.trim() ?? "";
    const offer = {
      context: checkContextOf(exercise, datasets.own, work),
      answer,
      live: work.live,
    };
    const charged = chargeForGuesses(exercise, checks.slice(0, count), offer, work.earlier);
    return {
      result: resultOf([...charged.rows, ...checks.slice(count)]),
      guesses: charged.guesses,
      passesForOthers: passed
        ? await tryOnNeighbour(sandboxes, loadSandbox, exercise, seed, work)
        : null,
    };
  });
}

async function tryOnNeighbour(
  sandboxes: Sandboxes,
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  seed: string,
  work: Work,
): Promise<boolean | null> {
  const checks = exercise.checks.filter(runsAnswer);
  const neighbour = checks.length > 0 && neighbourOf(exercise, seed);
  if (!neighbour) return null;
  try {
    const theirs = await datasetsFor(sandboxes, exercise, neighbour);
    return (await mark(loadSandbox, { ...exercise, checks, questions: [] }, theirs, work)).passed;
  } catch (error) {
    // It is only a note for staff, and must not cost the student their mark.
    if (error instanceof GradingError) return null;
    throw error;
  }
}
