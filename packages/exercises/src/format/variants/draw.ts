import { createHash } from "node:crypto";
import type { Exercise } from "../exercise/exercise.ts";
import type { Variable } from "../schema/schema.ts";
import type { Values } from "../schema/template.ts";

/**
 * Each value depends on the seed, the slug and its own name, so other edits leave it alone. A step
 * of a project has the values of the steps before it.
 */
export function drawVariables(exercise: Exercise, seed: string): Values {
  const own = Object.entries(exercise.variables).map(
    ([name, variable]) => [name, choose(variable, drawNumber(seed, exercise.slug, name))] as const,
  );
  return new Map([...own, ...(exercise.before ? drawVariables(exercise.before, seed) : [])]);
}

/** A number below 2^48 that is always the same for the same labels. */
export function drawNumber(...labels: (string | number)[]): number {
  return createHash("sha256").update(JSON.stringify(labels)).digest().readUIntBE(0, 6);
}

function choose(variable: Variable, draw: number): string {
  if (Array.isArray(variable)) return variable[draw % variable.length] ?? "";
  return String(variable.from + (draw % (variable.to - variable.from + 1)));
}
