import { LabError } from "@shellyard/protocol";
import { findAmong, findEnvironments } from "../environments/files.ts";
import { type Files, isClutter, MANIFEST, parentsOf } from "../files/files.ts";
import { EXERCISE_LIMITS } from "../files/limits.ts";
import type { FindEnvironment } from "../schema/environment-lookup.ts";
import { type Exercise, type Parsed, parseExercise } from "./exercise.ts";
import { circleOf, missingStep, type StepFinder } from "./steps.ts";

/** An exercise within a larger set of files. `folder` is "" if it is the whole set. */
export type Found = Parsed & { slug: string; folder: string };

/**
 * Parses every exercise in a set of files, each on its own, so that a broken one spoils no other.
 * An exercise takes its slug from its folder, or from `rootName` if it is the whole set. Unless
 * `environments` says what their names stand for, it can name those that ship or are in the set.
 * A step that it continues is looked for in the set, and then among `steps`.
 */
export function findExercises(
  files: Files,
  rootName: string,
  environments?: FindEnvironment,
  steps: readonly Exercise[] = [],
): Found[] {
  const countFile = importLimiter();
  for (const bytes of files.values()) countFile(bytes.length);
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

  const folders = [...byFolder]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([folder, own]) => ({
      folder,
      own,
      slug: slugFrom(folder.split("/").at(-1) || rootName),
    }));
  const first = new Map(folders.toReversed().map((entry) => [entry.slug, entry]));
  const parse = parserOf(first, find, steps);
  return folders.map(({ folder, own, slug }) => {
    const rival = first.get(slug)?.folder;
    if (rival === folder) return { slug, folder, ...parse(slug, own) };
    const cause = `The exercise in ${rival} is also named "${slug}". Rename one of the folders.`;
    return { slug, folder, ok: false, mistakes: [{ file: MANIFEST, line: 1, cause }] };
  });
}

/** Parses each exercise once, and the step before it first. */
function parserOf(
  folders: ReadonlyMap<string, { own: Files }>,
  findEnvironment: FindEnvironment,
  known: readonly Exercise[],
): (slug: string, files: Files) => Parsed {
  const done = new Map<string, Parsed>();
  const waiting: string[] = [];

  const findStep: StepFinder = (slug) => {
    const files = folders.get(slug)?.own;
    if (!files) return known.find((exercise) => exercise.slug === slug) ?? missingStep(slug);
    if (waiting.includes(slug)) return circleOf([...waiting.slice(waiting.indexOf(slug)), slug]);
    if (waiting.length > MAX_WAITING) return { cause: "The project has far too many steps." };
    const parsed = parse(slug, files);
    if (parsed.ok) return parsed.exercise;
    const why = parsed.mistakes[0]?.cause.replace(BROKEN_STEP, "");
    return {
      cause: `It continues "${slug}", which cannot be used: ${why}`,
      missing: parsed.missing,
    };
  };

  function parse(slug: string, files: Files): Parsed {
    waiting.push(slug);
    const parsed = done.get(slug) ?? parseExercise(slug, files, findEnvironment, findStep);
    waiting.pop();
    done.set(slug, parsed);
    return parsed;
  }
  return parse;
}

const MAX_WAITING = 100;
/** A chain of broken steps reports only the original cause, and not every step in between. */
const BROKEN_STEP = /^It continues "[^"]*", which cannot be used: /;

/** The earlier steps that exercises name, and that were not found. */
export function missingSteps(found: readonly Parsed[]): string[] {
  return [...new Set(found.flatMap((entry) => (entry.ok ? [] : (entry.missing ?? []))))];
}

/** Counts files as an import reads them, and throws before a limit is passed. */
export function importLimiter(): (size: number) => void {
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

export function slugFrom(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}._-]*/gu) ?? ["exercise"];
  return words.join("-");
}
