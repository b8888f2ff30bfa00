import { LabError } from "@shellyard/protocol";
import { and, eq, inArray, isNotNull, ne, not, sql } from "drizzle-orm";
import { blankRows } from "../../audit/blanking.ts";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { claimed } from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { assignments } from "../../schema/assignments.ts";
import { audit } from "../../schema/audit.ts";
import { courseFolders } from "../../schema/course-folders.ts";
import { courses, formerMembers, memberships } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { ltiContexts } from "../../schema/lti.ts";
import { retentions } from "../../schema/privacy.ts";
import { sections } from "../../schema/sections.ts";
import { workspaces } from "../../schema/workspaces.ts";

/** Deletes a course in which nobody else has worked. Its audit stays, and names no student. */
export function deleteCourse(db: Db, by: CourseAction): Promise<void> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    // Stronger than `lockMembership`: it also waits for a workspace that is being made.
    await tx.select({ id: courses.id }).from(courses).where(eq(courses.id, courseId)).for("update");
    await requireUnused(tx, by);
    const tables = [
      workspaces,
      assignments,
      exerciseVersions,
      environments,
      courseFolders,
      memberships,
      formerMembers,
      sections,
      retentions,
      ltiContexts,
    ];
    for (const table of tables) await tx.delete(table).where(eq(table.courseId, courseId));
    await tx
      .update(courses)
      .set({ deleted: true, archived: true, joinCode: null })
      .where(eq(courses.id, courseId));
    await rehomeAccounts(tx, by);
    const { count, blanked } = await blankRows(tx, courseId, isNotNull(audit.studentId));
    const reason = `Deleted the course. Rows blanked: ${count}.`;
    await appendAudit(tx, { ...by, kind: "erasure", rule: "course-deleted", reason, blanked });
  });
}

async function requireUnused(tx: Db, { courseId, actorId }: CourseAction): Promise<void> {
  const ofOthers = and(eq(workspaces.courseId, courseId), ne(workspaces.userId, actorId));
  const set = tx
    .select({ id: assignments.id })
    .from(assignments)
    .where(eq(assignments.courseId, courseId));
  const marks = await tx.$count(gradeOverrides, inArray(gradeOverrides.assignmentId, set));
  if (marks + (await tx.$count(workspaces, ofOthers)) === 0) return;
  throw new LabError(
    "conflict",
    "This course holds other people's work or marks, so it cannot be deleted. Archive it instead.",
  );
}

/**
 * Only the course that made an account can invite it. So those that this one made pass to another
 * course of the same instructor's, and those that nobody has used or listed elsewhere are deleted.
 */
async function rehomeAccounts(tx: Db, { courseId, actorId }: CourseAction): Promise<void> {
  const madeHere = eq(users.homeCourseId, courseId);
  const isSpare = sql`not ${users.isAdmin} and not ${users.isInstructor} and ${users.id} not in (
    select user_id from ${memberships} union select user_id from ${formerMembers})`;
  await tx.delete(users).where(and(madeHere, not(claimed), isSpare));
  const nextHome = sql`(
    select theirs.course_id from ${memberships} theirs
    join ${memberships} own using (course_id)
    where theirs.user_id = ${users.id} and own.user_id = ${actorId} and own.role = 'instructor'
    limit 1)`;
  await tx.update(users).set({ homeCourseId: nextHome }).where(madeHere);
}
