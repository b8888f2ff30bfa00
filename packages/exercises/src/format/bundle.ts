import { LabError } from "@shellyard/protocol";
import { findAmong, findEnvironments } from "./environments/files.ts";
import type { FindEnvironment } from "./environments/lookup.ts";
import { type Parsed, parseExercise } from "./exercise.ts";
import { type Files, isClutter, MANIFEST, parentsOf } from "./files.ts";
import { EXERCISE_LIMITS } from "./limits.ts";

/** An exercise within a larger set of files. `folder` is "" if it is the whole set. */
export type Found = Parsed & { slug: string; folder: string };

/**
 * Parses every exercise in a set of files, each on its own, so that a broken one spoils no other.
 * An exercise takes its slug from its folder, or from `rootName` if it is the whole set. Unless
 * `environments` says what their names stand for, it can name those that ship or are in the set.
 */
export function findExercises(
  files: Files,
  rootName: string,
  environments?: FindEnvironment,
): Found[] {
  const meter = importMeter();
  for (const bytes of files.values()) meter(bytes.length);
  const find = environments ?? findAmong(findEnvironments(files));

  const byFolder = new Map<string, Map<string, Uint8Array>>();
  for (const [path, bytes] of files) {
    if (isClutter(path)) continue;
    const prefix = ["", ...parentsOf(path).map((parent) => `${parent}/`)].find((candidate) =>
      files.has(candidate + MANIFEST),
    );
    if (prefix === undefined) continue;
    const folder = prefix.slice(0, -1);
    byFolder.set(folder, (byFolder.get(folder) ?? new Map()).set(path.slice(prefix.length), bytes));
  }

  const folderOfSlug = new Map<string, string>();
  return [...byFolder]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([folder, own]) => {
      const slug = slugFrom(folder.split("/").at(-1) || rootName);
      const rival = folderOfSlug.get(slug);
      if (rival === undefined) {
        folderOfSlug.set(slug, folder);
        return { slug, folder, ...parseExercise(slug, own, find) };
      }
      const cause = `The exercise in ${rival} is also named "${slug}". Rename one of the folders.`;
      return { slug, folder, ok: false, mistakes: [{ file: MANIFEST, line: 1, cause }] };
    });
}

/** Counts files as an import meets them, and stops it before it reads one too many. */
export function importMeter(): (size: number) => void {
  const { importFiles, importBytes } = EXERCISE_LIMITS;
  let count = 0;
  let bytes = 0;
  return (size) => {
    count += 1;
    bytes += size;
    if (count <= importFiles && bytes <= importBytes) return;
    const limit = `${importFiles} files and ${importBytes / 2 ** 20} MiB`;
    throw new LabError("too_large", `An import may hold ${limit}. Bring fewer exercises at once.`);
  };
}

function slugFrom(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}._-]*/gu) ?? ["exercise"];
  return words.join("-");
}
