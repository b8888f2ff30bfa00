import {
  assumeProven,
  type Db,
  type FolderRecord,
  lockFolderRecord,
  readWholeGradebook,
  saveFolderRecord,
} from "@shellyard/db";
import {
  COURSE_FILE,
  type CourseFile,
  type Found,
  findEnvironments,
  normalizeText,
  parseCourseFile,
  textOf,
} from "@shellyard/exercises/format";
import {
  type CourseView,
  type FolderRequest,
  LabError,
  type PushReport,
  storable,
  type UserView,
} from "@shellyard/protocol";
import { listLibrary } from "../../../shared/coursework/library.ts";
import { exercisesIn, type Folder, folderOf, pathsUnder } from "../contents/folder.ts";
import { SharedValues } from "../contents/shared-values.ts";
import { transactOrTry } from "../contents/trial.ts";
import { pushAssignments } from "./assignments.ts";
import type { Push } from "./context.ts";
import { pushOutline, pushSettings } from "./course.ts";
import { pushEnvironments } from "./environments.ts";
import { pushExercises } from "./exercises.ts";
import { movedMarks } from "./moved-marks.ts";

/**
 * Makes a course what its folder says, in one transaction. A dry run does the same and undoes it, so
 * it meets the same refusals, but it takes every exercise that is yet to be verified for proven.
 */
export async function pushFolder(
  db: Db,
  { course, user }: { course: CourseView; user: UserView },
  { files, dryRun, overwrite }: FolderRequest,
): Promise<PushReport> {
  const folder = folderOf(files);
  const source = folder.files.get(COURSE_FILE);
  if (!source) {
    const advice = "Write one, or get the course's with `shellyard course pull`.";
    throw new LabError("invalid", `The folder has no ${COURSE_FILE}. ${advice}`);
  }
  const file = parseCourseFile(source);
  const by = { courseId: course.id, actorId: user.id };
  const pending = { environments: [], exercises: [], assignments: [] };
  const mistakes = [...file.mistakes];
  const report: PushReport = { changes: [], marks: [], mistakes, notes: [], pending };

  await transactOrTry(db, { undo: dryRun }, async (tx) => {
    const record = await lockFolderRecord(tx, course.id);
    const shared = new SharedValues(record.shared);
    const push: Push = { tx, course, user, by, folder, overwrite, shared, report };
    const marks = await readWholeGradebook(tx, course.id);

    const environments = await pushEnvironments(push);
    const exercises = await exercisesIn(tx, course.id, folder, environments);
    await pushExercises(push, exercises, environments);
    if (dryRun) await assumeProven(tx, course.id);
    const library = new Map((await listLibrary(tx, course.id)).map((it) => [it.slug, it]));
    await pushSettings(push, file);
    await pushOutline(push, file, record.outline, (slug) => library.has(slug));
    await pushAssignments(push, file, library);

    if (report.changes.length > 0) {
      report.marks = movedMarks(marks, await readWholeGradebook(tx, course.id));
    }
    await saveFolderRecord(tx, {
      courseId: course.id,
      shared: shared.toRecord(),
      sources: sourcesOf(folder, file, record),
      places: placesOf(folder, exercises, record),
    });
  });
  return report;
}

/** Files with mistakes are not stored, so that a pull never writes one. */
function sourcesOf(folder: Folder, file: CourseFile, record: FolderRecord): Record<string, string> {
  const environments = findEnvironments(folder.files);
  const isBroken = (path: string): boolean =>
    environments.some((found) => found.file === path && !found.ok) ||
    (path === COURSE_FILE && file.mistakes.length > 0);
  const paths = new Set([COURSE_FILE, ...environments.map((found) => found.file)]);
  return Object.fromEntries(
    [...folder.files].flatMap(([path, bytes]) => {
      if (!paths.has(path)) return [];
      const text = isBroken(path) ? record.sources[path] : storable(textOf(normalizeText(bytes)));
      return text === undefined ? [] : [[path, text]];
    }),
  );
}

function placesOf(sent: Folder, all: Found[], record: FolderRecord): FolderRecord["places"] {
  const places = all
    .filter(({ ok }) => ok)
    .map(({ slug, folder }) => ({ slug, folder, executable: pathsUnder(folder, sent.executable) }));
  return [...places, ...record.places.filter((old) => !places.some((it) => it.slug === old.slug))];
}
