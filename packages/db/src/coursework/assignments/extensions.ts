import {
  type ExtensionRequest,
  type ExtensionView,
  LabError,
  type SectionFilter,
} from "@shellyard/protocol";
import { dueInForce, momentOf } from "@shellyard/rules";
import { and, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { inSection, orderOfPeople } from "../../people/accounts/people-lists.ts";
import { timeZoneOf } from "../../people/courses/course-time.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { assignments, extensions } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { updateDeadlines } from "../deadlines/deadlines.ts";
import { dueAtFor } from "../deadlines/student-due-times.ts";
import { type AssignmentActor, lockAssignment } from "./changes.ts";

export async function listExtensions(
  db: Db,
  assignmentId: string,
  filter: SectionFilter = {},
): Promise<ExtensionView[]> {
  const rows = await db
    .select({
      student: users.login,
      name: users.name,
      dueAt: dueAtFor(users.id),
      extendedTo: extensions.dueAt,
    })
    .from(extensions)
    .innerJoin(assignments, eq(assignments.id, extensions.assignmentId))
    .innerJoin(users, eq(users.id, extensions.userId))
    .where(and(eq(extensions.assignmentId, assignmentId), inSection(filter, users.id)))
    .orderBy(orderOfPeople("surname"));
  return rows.map((row) => ({
    student: row.student,
    name: row.name,
    dueAt: dueInForce(row)?.toISOString() ?? null,
    grantedUntil: row.extendedTo.toISOString(),
  }));
}

/** Gives one student a later due time, or takes it away. It applies to past attempts too. */
export function setExtension(db: Db, by: AssignmentActor, given: ExtensionRequest): Promise<void> {
  const { courseId, assignmentId } = by;
  return db.transaction(async (tx) => {
    const assignment = await lockAssignment(tx, by);
    const [student] = await tx
      .select({ id: users.id, dueAt: dueAtFor(users.id) })
      .from(users)
      .innerJoin(memberships, eq(memberships.userId, users.id))
      .innerJoin(assignments, eq(assignments.id, assignmentId))
      .where(and(eq(memberships.courseId, courseId), eq(users.login, given.student)));
    if (!student) throw new LabError("not_found", `"${given.student}" is not in this course.`);

    const dueAt = given.dueAt ? momentOf(given.dueAt, await timeZoneOf(tx, courseId)) : undefined;
    if (dueAt && !(student.dueAt && dueAt > student.dueAt)) {
      const isOfClass = student.dueAt?.getTime() === assignment.dueAt?.getTime();
      const fault = student.dueAt
        ? `An extension must end after ${isOfClass ? "the assignment's" : "their section's"} own due time.`
        : "This assignment has no due time to extend.";
      throw new LabError("invalid", fault);
    }
    await tx
      .delete(extensions)
      .where(and(eq(extensions.assignmentId, assignmentId), eq(extensions.userId, student.id)));
    if (dueAt) await tx.insert(extensions).values({ assignmentId, userId: student.id, dueAt });
    await updateDeadlines(tx, { assignmentId, userId: student.id });
    const what = dueAt ? `extended to ${dueAt.toISOString()}` : "extension removed";
    const reason = `"${assignment.title}": ${what}.`;
    await appendAudit(tx, {
      ...by,
      kind: "staff",
      rule: "extension",
      studentId: student.id,
      reason,
    });
  });
}
