import { attempt } from "./attempt.ts";
import { brokenExercise } from "./errors.ts";
import type { Exercise } from "./format/exercise.ts";
import { SOLUTION } from "./format/files.ts";
import type { Work } from "./grade.ts";
import { datasetsFor } from "./prepare.ts";
import { type Sandboxes, withReusableSandbox } from "./reusable-sandbox.ts";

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
