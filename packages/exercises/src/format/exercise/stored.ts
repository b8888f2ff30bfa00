import type { Environment } from "@shellyard/protocol";
import { LRUCache } from "lru-cache";
import { describeMistake } from "../files/mistake.ts";
import { findOwn } from "../schema/environment-lookup.ts";
import { isReading } from "../schema/references.ts";
import type { Exercise } from "./exercise.ts";
import { stepsOf } from "./steps.ts";
import { exportZip, importZip } from "./zip.ts";

/** An exercise as a database keeps it: what a list shows, and its files as one zip. */
export interface PackedExercise
  extends Pick<Exercise, "slug" | "hash" | "title" | "skills" | "weight"> {
  reading: boolean;
  /** The names of the steps before it, the nearest first. */
  earlierSteps: string[];
  /** With the steps before it, so that a version never changes when one of them does. */
  bundle: Uint8Array;
  /**
   * The environment's whole definition, so that editing the environment later leaves this version
   * alone.
   */
  environment: Environment | null;
}

export function packExercise(exercise: Exercise): PackedExercise {
  const { slug, hash, title, skills, weight } = exercise;
  const steps = stepsOf(exercise);
  const earlierSteps = steps.slice(1).map((step) => step.slug);
  const reading = isReading(exercise);
  const environment = exercise.namesEnvironment ? exercise.environment : null;
  return {
    slug,
    hash,
    title,
    skills,
    weight,
    reading,
    earlierSteps,
    environment,
    bundle: exportZip(steps),
  };
}

type Stored = Pick<PackedExercise, "slug" | "hash" | "bundle" | "environment">;

// A whole class reads the same version, at every start, check and turn of the tutor.
const unpacked = new LRUCache<string, Exercise>({
  max: 200,
  maxSize: 64 * 2 ** 20,
  sizeCalculation: (exercise) =>
    stepsOf(exercise)
      .flatMap(({ files }) => [...files.values()])
      .reduce((sum, { length }) => sum + length, 1),
});

/** The result is shared, so do not change it. */
export function unpackExercise(stored: Stored): Exercise {
  const key = JSON.stringify([stored.slug, stored.hash, stored.environment]);
  const exercise = unpacked.get(key) ?? unpack(stored);
  unpacked.set(key, exercise);
  return exercise;
}

function unpack({ slug, bundle, environment }: Stored): Exercise {
  const steps = importZip(bundle, slug, findOwn(environment ? [environment] : []));
  const found = steps.find((step) => step.slug === slug);
  if (found?.ok) return found.exercise;
  const mistakes = found?.mistakes.map(describeMistake).join(" ");
  throw new Error(`The stored exercise "${slug}" can no longer be read. ${mistakes}`);
}
