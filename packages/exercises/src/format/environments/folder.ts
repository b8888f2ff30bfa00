import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { type Files, isClutter, MANIFEST } from "../files/files.ts";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import {
  environmentsIn,
  type FoundEnvironment,
  findEnvironments,
  mayDefineEnvironments,
} from "./files.ts";

/** As far as a course's folder can be from an exercise: `course/unit/lesson/exercise`. */
const FOLDERS_ABOVE = ["..", "../..", "../../.."];

/**
 * The environments that the exercises in a directory can name: those in or under it, and then those
 * in the folders above. Each file's path is relative to the directory.
 */
export async function importEnvironments(directory: string): Promise<FoundEnvironment[]> {
  const below = await readEnvironmentFiles(directory);
  const above = await Promise.all(FOLDERS_ABOVE.map((up) => filesIn(directory, up)));
  return [
    ...findEnvironments(below),
    ...above.flat().flatMap(([path, bytes]) => environmentsIn(path, bytes)),
  ];
}

/** The files in or under a directory that may define environments. */
export async function readEnvironmentFiles(directory: string): Promise<Files> {
  return new Map(await filesIn(directory, ".", { recursive: true }));
}

async function filesIn(
  directory: string,
  folder: string,
  { recursive = false } = {},
): Promise<[string, Uint8Array][]> {
  // A folder above may be closed to this user.
  const entries = await readdir(join(directory, folder), { withFileTypes: true }).catch(() => []);
  if (entries.some(({ name }) => name === MANIFEST)) return [];
  const files: [string, Uint8Array][] = [];
  for (const entry of entries) {
    const path = posix.join(folder, entry.name);
    if (isClutter(path) || entry.name === "node_modules") continue;
    if (recursive && entry.isDirectory())
      files.push(...(await filesIn(directory, path, { recursive })));
    if (!entry.isFile() || !mayDefineEnvironments(path)) continue;
    files.push([path, await readUpTo(join(directory, path), EXERCISE_LIMITS.sourceBytes + 1)]);
  }
  return files;
}

async function readUpTo(path: string, bytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: bytes - 1 }));
}
