import type { Exercise } from "../exercise/exercise.ts";
import { drawVariables } from "./draw.ts";

const CANDIDATES = Array.from({ length: 32 }, (_, index) => `neighbour ${index}`);

/**
 * The seed of an imagined classmate, whose variables differ from a student's as far as they can.
 * There are few such seeds, so their data is usually cached. Undefined if all variants are alike.
 */
export function neighbourOf(exercise: Exercise, seed: string): string | undefined {
  const own = drawVariables(exercise, seed);
  const differences = CANDIDATES.map(
    (other) =>
      [...drawVariables(exercise, other)].filter(([name, value]) => own.get(name) !== value).length,
  );
  const most = Math.max(...differences);
  return most > 0 ? CANDIDATES[differences.indexOf(most)] : undefined;
}
