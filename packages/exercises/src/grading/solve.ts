import { attempt } from "../datasets/attempt.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { SOLUTION } from "../format/files/files.ts";
import type { Work } from "../machines/work.ts";
import { type Sandboxes, withReusableSandbox } from "../sandboxes/reusable-sandbox.ts";
import { brokenExercise } from "../shared/errors.ts";
import { datasetsFor } from "../starting/prepare.ts";

/** The work of a student who did what one of the exercise's solution scripts does. Staff only. */
export async function solve(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  script: string = SOLUTION,
): Promise<Work> {
  if (!exercise.files.has(script)) throw brokenExercise(`There is no ${script}.`);
  const { own } = await datasetsFor(sandboxes, exercise, seed);
  const { work } = await withReusableSandbox(sandboxes, exercise.environment, (loadSandbox) =>
    attempt(loadSandbox, exercise, own, script),
  );
  return work;
}
