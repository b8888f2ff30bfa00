import type { Environment } from "@shellyard/protocol";
import { findOwn } from "./environments/lookup.ts";
import type { Exercise } from "./exercise.ts";
import { describeMistake } from "./mistake.ts";
import { exportZip, importZip } from "./zip.ts";

/** An exercise as a database keeps it: what a list shows, and its files as one zip. */
export interface PackedExercise extends Pick<Exercise, "slug" | "hash" | "title" | "skills"> {
  bundle: Uint8Array;
  /** Its whole value, so that a later change of the name's meaning leaves this version alone. */
  environment: Environment | null;
}

export function packExercise(exercise: Exercise): PackedExercise {
  const { slug, hash, title, skills } = exercise;
  const environment = exercise.namesEnvironment ? exercise.environment : null;
  return { slug, hash, title, skills, environment, bundle: exportZip([exercise]) };
}

export function unpackExercise({
  slug,
  bundle,
  environment,
}: Pick<PackedExercise, "slug" | "bundle" | "environment">): Exercise {
  const [found] = importZip(bundle, slug, findOwn(environment ? [environment] : []));
  if (found?.ok) return found.exercise;
  const mistakes = found?.mistakes.map(describeMistake).join(" ");
  throw new Error(`The stored exercise "${slug}" can no longer be read. ${mistakes}`);
}
