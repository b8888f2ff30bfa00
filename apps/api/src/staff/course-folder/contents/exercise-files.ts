import type { ExerciseVersion } from "@shellyard/db";
import { type Exercise, type Files, unpackExercise } from "@shellyard/exercises/format";

/** The files of a stored version. Most are the same as the folder's, and need no unpacking. */
export function filesOfVersion(version: ExerciseVersion, inFolder?: Exercise): Files {
  return version.hash === inFolder?.hash ? inFolder.files : unpackExercise(version).files;
}

/** The paths at which `wanted` has a file that `had` lacks, or has with other contents. */
export function pathsToWrite(had: Files, wanted: Files): string[] {
  return [...wanted]
    .filter(([path, bytes]) => {
      const old = had.get(path);
      return !old || Buffer.compare(old, bytes) !== 0;
    })
    .map(([path]) => path);
}
