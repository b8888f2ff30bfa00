import type { CourseSettings } from "@shellyard/protocol";
import { and, eq, ne } from "drizzle-orm";
import { appendAudit } from "../audit/chain.ts";
import type { CourseAction } from "../audit/course-action.ts";
import { copyAssignments } from "../coursework/assignments/copy.ts";
import { copyFolderRecord } from "../coursework/course-folders/record.ts";
import { copyEnvironments } from "../coursework/environments/own.ts";
import { createCourse, settingsColumns } from "../people/courses/courses.ts";
import { endSessions } from "../people/courses/end-sessions.ts";
import { setMember } from "../people/courses/members.ts";
import { knownTimeZone } from "../people/courses/time-zones.ts";
import type { Db } from "../postgres/connection.ts";
import { only } from "../postgres/rows.ts";
import { courses } from "../schema/courses.ts";
import { changeRetention, readRetention } from "./privacy/retention.ts";

/** Makes a course with its creator as instructor, and returns its id. */
export async function createCourseAs(
  db: Db,
  actorId: string,
  given: Pick<CourseSettings, "title"> & { timeZone?: string },
): Promise<string> {
  const timeZone = given.timeZone ? await knownTimeZone(db, given.timeZone) : undefined;
  return db.transaction(async (tx) => {
    const courseId = await createCourse(tx, { title: given.title, timeZone });
    await setMember(tx, courseId, actorId, "instructor");
    const reason = "Created the course.";
    await appendAudit(tx, { kind: "staff", rule: "course-created", courseId, actorId, reason });
    return courseId;
  });
}

/** A new course with another's settings, guardrails and coursework, and none of its people. */
export function copyCourse(db: Db, by: CourseAction, title: string): Promise<string> {
  const { actorId } = by;
  return db.transaction(async (tx) => {
    const original = only(
      await tx
        .select({ ...settingsColumns, guardrails: courses.guardrails })
        .from(courses)
        .where(eq(courses.id, by.courseId)),
    );
    const courseId = await createCourse(tx, { ...original, title, tutorPaused: false });
    await setMember(tx, courseId, actorId, "instructor");
    await copyEnvironments(tx, by.courseId, courseId);
    await copyAssignments(tx, by.courseId, courseId);
    await copyFolderRecord(tx, by.courseId, courseId);
    const reason = `Created the course as a copy of "${original.title}".`;
    await appendAudit(tx, { kind: "staff", rule: "course-created", courseId, actorId, reason });
    await changeRetention(tx, { courseId, actorId }, await readRetention(tx, by.courseId));
    await appendAudit(tx, {
      ...by,
      kind: "staff",
      rule: "course-copied",
      reason: `Copied as "${title}".`,
    });
    return courseId;
  });
}

/** Closes a course to its students, or opens it again. Returns the sessions that it stopped. */
export async function setArchived(db: Db, by: CourseAction, archived: boolean): Promise<string[]> {
  await db.transaction(async (tx) => {
    const changed = await tx
      .update(courses)
      .set({ archived })
      .where(and(eq(courses.id, by.courseId), ne(courses.archived, archived)))
      .returning({ id: courses.id });
    if (changed.length === 0) return;
    const reason = archived ? "Archived the course." : "Restored the course.";
    await appendAudit(tx, { ...by, kind: "staff", rule: "course-archive", reason });
  });
  return archived ? endSessions(db, by.courseId) : [];
}
