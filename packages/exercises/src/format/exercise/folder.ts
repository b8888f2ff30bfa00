import { glob, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { LabError } from "@shellyard/protocol";
import { findAmong } from "../environments/files.ts";
import { importEnvironments } from "../environments/folder.ts";
import { type Files, isClutter, MANIFEST } from "../files/files.ts";
import { type Found, findExercises, importLimiter, missingSteps } from "./bundle.ts";
import { type Exercise, isSlug } from "./exercise.ts";

/**
 * Every exercise in or under a directory. Links are never followed, and other files not read. A
 * step that one of them continues may lie beside the directory, or in a unit beside its own.
 */
export function importFolder(directory: string): Promise<Found[]> {
  return importWithSteps(directory, []);
}

async function importWithSteps(directory: string, later: string[]): Promise<Found[]> {
  const found = await readFolder(directory, []);
  const wanted = missingSteps(found).filter((slug) => !later.includes(slug));
  if (wanted.length === 0) return found;
  const known: Exercise[] = [];
  for (const folder of await foldersNear(directory, wanted)) {
    const [step] = await importWithSteps(folder, [...later, ...wanted]);
    if (step?.ok) known.push(step.exercise);
  }
  return readFolder(directory, known);
}

async function foldersNear(directory: string, slugs: string[]): Promise<string[]> {
  const cwd = dirname(resolve(directory));
  const patterns = slugs
    .filter(isSlug)
    .flatMap((slug) => ["", "*/", "../*/"].map((place) => `${place}${slug}/${MANIFEST}`));
  const folders = await Promise.all(
    patterns.map((pattern) => Array.fromAsync(glob(pattern, { cwd }))),
  );
  return [...new Set(folders.flat().map((manifest) => resolve(cwd, dirname(manifest))))];
}

/** The files of the exercises in or under a directory. One that is `irregular` is left empty. */
export async function readExerciseFiles(
  directory: string,
): Promise<{ files: Files; irregular: string[] }> {
  const info = await stat(directory).catch(() => undefined);
  if (!info?.isDirectory()) throw new LabError("not_found", `There is no folder ${directory}.`);

  const files = new Map<string, Uint8Array>();
  const irregular: string[] = [];
  const countFile = importLimiter();
  async function walk(prefix: string, insideExercise: boolean): Promise<void> {
    const entries = await readdir(join(directory, prefix), { withFileTypes: true });
    const inside = insideExercise || entries.some(({ name }) => name === MANIFEST);
    for (const entry of entries) {
      const path = prefix + entry.name;
      if (isClutter(path) || (!inside && entry.name === "node_modules")) continue;
      if (entry.isDirectory()) await walk(`${path}/`, inside);
      else if (inside && entry.isFile()) {
        countFile((await stat(join(directory, path))).size);
        files.set(path, await readFile(join(directory, path)));
      } else if (inside) {
        irregular.push(path);
        files.set(path, new Uint8Array());
      }
    }
  }
  await walk("", false);
  return { files, irregular };
}

async function readFolder(directory: string, known: Exercise[]): Promise<Found[]> {
  const { files, irregular } = await readExerciseFiles(directory);
  const environments = findAmong(await importEnvironments(directory));
  const all = findExercises(files, basename(resolve(directory)), environments, known);
  return refuseIrregular(all, irregular);
}

/** Refuses each exercise whose folder holds one of these paths. */
export function refuseIrregular(all: Found[], irregular: string[]): Found[] {
  return all.map((found) => {
    const { slug, folder } = found;
    const prefix = folder && `${folder}/`;
    const cause = "This is a link or a special file. Put a copy here, or make it in setup.sh.";
    const mistakes = irregular
      .filter((path) => path.startsWith(prefix))
      .map((path) => ({ file: path.slice(prefix.length), line: 1, cause }));
    return mistakes.length > 0 ? { slug, folder, ok: false, mistakes } : found;
  });
}

/** Writes an exercise to a new folder under `parent`, and returns that folder. */
export async function exportFolder(exercise: Exercise, parent: string): Promise<string> {
  const folder = join(parent, exercise.slug);
  await mkdir(parent, { recursive: true });
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EEXIST") throw error;
    throw new LabError("conflict", `${folder} already exists. Choose another name.`);
  });
  for (const [path, bytes] of exercise.files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return folder;
}
