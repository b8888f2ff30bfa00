import type { Exercise } from "./exercise.ts";
import { describeMistake } from "./mistake.ts";
import { exportZip, importZip } from "./zip.ts";

/** An exercise as a database keeps it: what a list shows, and its files as one zip. */
export interface PackedExercise extends Pick<Exercise, "slug" | "hash" | "title" | "skills"> {
  bundle: Uint8Array;
}

export function packExercise(exercise: Exercise): PackedExercise {
  const { slug, hash, title, skills } = exercise;
  return { slug, hash, title, skills, bundle: exportZip([exercise]) };
}

export function unpackExercise({
  slug,
  bundle,
}: Pick<PackedExercise, "slug" | "bundle">): Exercise {
  const [found] = importZip(bundle, slug);
  if (found?.ok) return found.exercise;
  const mistakes = found?.mistakes.map(describeMistake).join(" ");
  throw new Error(`The stored exercise "${slug}" can no longer be read. ${mistakes}`);
}
