import { findVersion, listExercises } from "@shellyard/db";
import { type Files, type Found, hashFiles, textOf } from "@shellyard/exercises/format";
import { findShipped } from "../../../shared/coursework/library.ts";
import { filesOfVersion, pathsToWrite } from "../contents/exercise-files.ts";
import { aboutExercise, inFolder, pathsUnder } from "../contents/folder.ts";
import { NAMES } from "../contents/shared-values.ts";
import { type Pull, write } from "./context.ts";
import { shouldPull } from "./decide.ts";

/** Brings the folder's exercises up to date, and adds those that it lacks. */
export async function pullExercises(pull: Pull, local: Found[]): Promise<void> {
  const { tx, course, record, shared, report } = pull;
  const own = await listExercises(tx, course.id);
  for (const { slug } of own) {
    const version = await findVersion(tx, course.id, slug);
    if (!version) continue;
    const found = local.find((it) => it.slug === slug);
    const isPlaced = found ?? record.places.find((it) => it.slug === slug);
    // An assignment can name an exercise that ships with no folder for it.
    if (!isPlaced && version.hash === (await findShipped(slug))?.hash) continue;
    const files = filesOfVersion(version, found?.ok ? found.exercise : undefined);
    if (found && !shouldReplace(pull, found, files)) continue;
    shared.pulled(NAMES.exercise(slug), hashFiles(files));
    const folder = found?.folder ?? freeFolder(pull, slug, local);
    writeExercise(pull, { slug, folder }, found?.ok ? found.exercise.files : new Map(), files);
  }
  for (const { slug, folder } of local) {
    if (own.some((it) => it.slug === slug)) continue;
    report.notes.push(aboutExercise(folder, `"${slug}" is not in the lab. Its folder stays.`));
  }
}

function shouldReplace(pull: Pull, found: Found, files: Files): boolean {
  const { slug, folder } = found;
  if (!found.ok) {
    if (pull.overwrite) return true;
    pull.report.mistakes.push(...found.mistakes.map((it) => inFolder(folder, it)));
    return false;
  }
  return shouldPull(pull, NAMES.exercise(slug), {
    folder: hashFiles(found.exercise.files),
    lab: hashFiles(files),
    words: `"${slug}"`,
    at: (cause) => aboutExercise(folder, cause),
  });
}

/** Where it was pushed from, or else a folder that is neither in nor around another exercise's. */
function freeFolder({ record }: Pull, slug: string, local: Found[]): string {
  const others = [...local, ...record.places].filter((it) => it.slug !== slug);
  const isFree = (folder: string): boolean =>
    others.every(
      (other) =>
        !`${other.folder}/`.startsWith(`${folder}/`) && !folder.startsWith(`${other.folder}/`),
    );
  const pushedFrom = record.places.filter((it) => it.slug === slug).map(({ folder }) => folder);
  // No exercise's name starts with an underscore.
  return [...pushedFrom, slug].find(isFree) ?? `_more/${slug}`;
}

function writeExercise(
  pull: Pull,
  { slug, folder }: Pick<Found, "slug" | "folder">,
  had: Files,
  files: Files,
): void {
  const place = pull.record.places.find((it) => it.slug === slug);
  const changed = new Set(pathsToWrite(had, files));
  for (const [path, bytes] of files) {
    if (!changed.has(path)) continue;
    const inCourse = `${folder}/${path}`;
    const runs = pull.folder.files.has(inCourse)
      ? pull.folder.executable.includes(inCourse)
      : (place?.executable.includes(path) ?? textOf(bytes.subarray(0, 2)) === "#!");
    write(pull, inCourse, bytes, runs);
  }
  const gone = pathsUnder(folder, pull.folder.files.keys()).filter((path) => !files.has(path));
  pull.report.remove.push(...gone.map((path) => `${folder}/${path}`));
}
