import { asc, eq, sql } from "drizzle-orm";
import type { Assignment } from "../assignments/changes.ts";
import { appendAudit } from "../audit/chain.ts";
import type { Db } from "../connection.ts";
import type { CourseActor } from "../exercises/authorship.ts";
import { assignedExercises, assignments } from "../schema/assignments.ts";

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
