import { and, asc, eq, isNotNull, ne, notExists, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { workspaces } from "../../schema/workspaces.ts";
import type { Assignment } from "../assignments/changes.ts";
import type { CourseActor } from "../exercises/authorship.ts";

export type StoredAssignment = Assignment & { exercises: string[] };

/** A course's assignments in teaching order, on the terms that the whole class has. */
export async function listStoredAssignments(db: Db, courseId: string): Promise<StoredAssignment[]> {
  const { exercise, position, assignmentId } = assignedExercises;
  const exercises = sql<string[]>`json_agg(${exercise} order by ${position})`;
  const rows = await db
    .select({ assignments, exercises })
    .from(assignments)
    .innerJoin(assignedExercises, eq(assignmentId, assignments.id))
    .where(eq(assignments.courseId, courseId))
    .groupBy(assignments.id)
    .orderBy(asc(assignments.position));
  return rows.map((row) => ({ ...row.assignments, exercises: row.exercises }));
}

/** The exercises of an assignment, a draft too, that anyone but staff has begun or has a mark for. */
export async function listWorkedExercises(
  db: Db,
  { id, courseId }: Pick<Assignment, "id" | "courseId">,
): Promise<string[]> {
  const { userId, role } = memberships;
  const asStaff = db
    .select()
    .from(memberships)
    .where(
      and(eq(memberships.courseId, courseId), eq(userId, workspaces.userId), ne(role, "student")),
    );
  const begun = await db
    .selectDistinct({ exercise: workspaces.exercise })
    .from(workspaces)
    .where(
      and(eq(workspaces.courseId, courseId), eq(workspaces.assignmentId, id), notExists(asStaff)),
    );
  const marked = await db
    .selectDistinct({ exercise: gradeOverrides.exercise })
    .from(gradeOverrides)
    .where(and(eq(gradeOverrides.assignmentId, id), isNotNull(gradeOverrides.mark)));
  return [...begun, ...marked].flatMap(({ exercise }) => exercise ?? []);
}

export async function setAssignmentKey(tx: Db, assignmentId: string, key: string): Promise<void> {
  await tx.update(assignments).set({ key }).where(eq(assignments.id, assignmentId));
}

/** Puts all of a course's assignments in this order. */
export async function orderAssignments(tx: Db, by: CourseActor, ids: string[]): Promise<void> {
  for (const id of ids) {
    await tx.execute(sql`update ${assignments} set position = default where id = ${id}`);
  }
  const reason = "Changed the order of the assignments.";
  await appendAudit(tx, { ...by, kind: "staff", rule: "assignments-ordered", reason });
}
