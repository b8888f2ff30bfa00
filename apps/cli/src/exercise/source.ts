import { readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import {
  COURSE_FILE,
  describeMistake,
  EXERCISE_LIMITS,
  type Found,
  importEnvironments,
  importFolder,
  importZip,
  parseCourseFile,
  tutorShortcut,
} from "@shellyard/exercises/format";

/** The exercises at a path, at least one, with each mistake's file as the user would open it. */
export async function readExercises(given: string): Promise<Found[]> {
  const path = basename(given) === "exercise.md" ? dirname(given) : given;
  const info = await stat(path).catch(() => undefined);
  if (info?.isFile() && info.size > EXERCISE_LIMITS.importBytes) {
    throw new Error(`${path} is larger than ${EXERCISE_LIMITS.importBytes / 2 ** 20} MiB.`);
  }
  const all = info?.isFile()
    ? importZip(await readFile(path), basename(path))
    : await importFolder(path);
  if (all.length === 0) {
    throw new Error(
      `There is no exercise.md in ${path}. Make one with \`shellyard exercise new\`.`,
    );
  }
  return all.map((found) => {
    if (found.ok) return found;
    const mistakes = found.mistakes.map((it) => ({
      ...it,
      file: join(path, found.folder, it.file),
    }));
    return { ...found, mistakes };
  });
}

/** What is wrong in the environments' files in a folder, whether or not an exercise names them. */
export async function environmentMistakes(folder: string): Promise<string[]> {
  return (await importEnvironments(folder))
    .flatMap((found) => (found.ok || found.file.startsWith("../") ? [] : found.mistakes))
    .map((mistake) => describeMistake({ ...mistake, file: join(folder, mistake.file) }));
}

/** The shortcut that the folder's course.yaml leaves open, if it has one. */
export async function courseWarning(folder: string, all: Found[]): Promise<string | undefined> {
  const file = join(folder, COURSE_FILE);
  const info = await stat(file).catch(() => undefined);
  if (!info?.isFile() || info.size > EXERCISE_LIMITS.sourceBytes) return undefined;
  const exercises = all.flatMap((found) => (found.ok ? found.exercise : []));
  const warning = tutorShortcut(parseCourseFile(await readFile(file)), exercises);
  return warning && describeMistake({ ...warning, file });
}
