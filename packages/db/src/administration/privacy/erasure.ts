import { type Erasure, LabError } from "@shellyard/protocol";
import { and, asc, eq, inArray } from "drizzle-orm";
import { blankRows } from "../../audit/blanking.ts";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { isAbout } from "../../audit/merged-ids.ts";
import { findMember, lockMembership } from "../../enrolment/members/enrolment.ts";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { assignments, extensions } from "../../schema/assignments.ts";
import { audit } from "../../schema/audit.ts";
import { formerMembers, memberships } from "../../schema/courses.ts";
import { sittings } from "../../schema/exams.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { sectionMembers, sections } from "../../schema/sections.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { eraseLmsRecords } from "./lms-records.ts";
import { listRecordKeepers, requireRecordsOf } from "./records.ts";

/**
 * Deletes all that a course holds about one student, in one transaction. A worker that held one of
 * their sessions finds its lease gone, and removes the sandbox.
 */
export function eraseStudent(db: Db, by: CourseAction, login: string): Promise<Erasure> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockMembership(tx, courseId);
    const userId = await requireErasable(tx, courseId, login);
    const { count, blanked } = await eraseRecords(tx, { courseId, userId });
    const accountDeleted = await deleteSpareAccount(tx, by, userId);
    const what = accountDeleted ? "records and account" : "records";
    const reason = `Erased one student's ${what}. Rows blanked: ${count}.`;
    await appendAudit(tx, { ...by, kind: "erasure", rule: "erasure", reason, blanked });
    return { auditRows: count, accountDeleted };
  });
}

async function requireErasable(tx: Db, courseId: string, login: string): Promise<string> {
  const user = await requireRecordsOf(tx, courseId, login);
  const member = await findMember(tx, courseId, user.id);
  if (member && member.role !== "student") {
    throw new LabError(
      "conflict",
      `${member.login} is on the staff. Remove them from the course first.`,
    );
  }
  return user.id;
}

/** The caller must then append an erasure to the audit, with the rows that were blanked. */
export async function eraseRecords(tx: Db, student: Student): ReturnType<typeof blankRows> {
  const { courseId, userId } = student;
  await deleteWork(tx, student);
  await eraseLmsRecords(tx, student);
  for (const table of [memberships, formerMembers]) {
    await tx.delete(table).where(and(eq(table.courseId, courseId), eq(table.userId, userId)));
  }
  const ofCourse = tx
    .select({ id: sections.id })
    .from(sections)
    .where(eq(sections.courseId, courseId));
  await tx
    .delete(sectionMembers)
    .where(and(eq(sectionMembers.userId, userId), inArray(sectionMembers.sectionId, ofCourse)));
  // Audit rows about what they did to others, as staff, are kept.
  return blankRows(tx, courseId, await isAbout(tx, userId));
}

async function deleteWork(tx: Db, { courseId, userId }: Student): Promise<void> {
  // Sessions first, as every writer locks them, so nothing more is logged for this student.
  await tx
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.courseId, courseId), eq(sessions.userId, userId)))
    .orderBy(asc(sessions.id))
    .for("update");
  // Files, attempts, sessions and all that a session recorded go with their workspace.
  await tx
    .delete(workspaces)
    .where(and(eq(workspaces.courseId, courseId), eq(workspaces.userId, userId)));

  const set = tx
    .select({ id: assignments.id })
    .from(assignments)
    .where(eq(assignments.courseId, courseId));
  for (const table of [extensions, sittings, givenUpSteps, gradeOverrides]) {
    await tx.delete(table).where(and(eq(table.userId, userId), inArray(table.assignmentId, set)));
  }
}

/**
 * Deletes an account that nothing else in the lab refers to. Anyone's login can be added to a
 * course, so an instructor can delete only an account that this course made.
 */
async function deleteSpareAccount(tx: Db, by: CourseAction, userId: string): Promise<boolean> {
  // The lock makes another course that is adding them finish first, or fail.
  const [account] = await tx.select().from(users).where(eq(users.id, userId)).for("update");
  if (!account || account.isAdmin || account.isInstructor) return false;
  const asAdministrator = and(eq(users.id, by.actorId), eq(users.isAdmin, true));
  if (account.homeCourseId !== by.courseId && (await tx.$count(users, asAdministrator)) === 0) {
    return false;
  }
  const hasActed = (await tx.$count(audit, eq(audit.actorId, userId))) > 0;
  if (hasActed || (await listRecordKeepers(tx, userId)).length > 0) return false;
  await tx.delete(users).where(eq(users.id, userId));
  return true;
}
