import { type Db, lockFolderRecord, saveFolderRecord } from "@shellyard/db";
import { findAmong, findEnvironments } from "@shellyard/exercises/format";
import type { CourseView, FolderRequest, PullReport } from "@shellyard/protocol";
import { findInCourse } from "../../environments/saving.ts";
import { exercisesIn, folderOf } from "../contents/folder.ts";
import { SharedValues } from "../contents/shared-values.ts";
import { transactOrTry } from "../contents/trial.ts";
import type { Pull } from "./context.ts";
import { pullCourseFile } from "./course-file.ts";
import { pullExercises } from "./exercises.ts";

/** What to write in a folder so that it holds the course. The lab remembers what it handed out. */
export async function pullFolder(
  db: Db,
  course: CourseView,
  { files, dryRun, overwrite }: FolderRequest,
): Promise<PullReport> {
  const folder = folderOf(files);
  const report: PullReport = { write: [], remove: [], mistakes: [], notes: [] };
  // An assistant's pull is not recorded, or a later push could overwrite changes made in the lab.
  const undo = dryRun || course.role !== "instructor";
  await transactOrTry(db, { undo }, async (tx) => {
    const record = await lockFolderRecord(tx, course.id);
    const shared = new SharedValues(record.shared);
    const pull: Pull = { tx, course, folder, overwrite, record, shared, report };
    await pullCourseFile(pull);
    const find = findAmong(findEnvironments(folder.files), await findInCourse(tx, course.id));
    await pullExercises(pull, await exercisesIn(tx, course.id, folder, find));
    await saveFolderRecord(tx, { courseId: course.id, shared: shared.toRecord() });
  });
  return report;
}
