import type { Tries } from "@shellyard/protocol";
import type { Exercise } from "../format/exercise/exercise.ts";
import { drawVariables } from "../format/variants/draw.ts";
import { fits } from "./judge.ts";

/** Whether a version still offers every choice that a student picked, and so can mark them fairly. */
export function answersStillFit(exercise: Exercise, seed: string, tries: Tries): boolean {
  const values = drawVariables(exercise, seed);
  return Object.entries(tries).every(([id, answers]) => {
    const question = exercise.questions.find((asked) => asked.id === id);
    return !question || answers.every((answer) => fits(question, answer, values));
  });
}
