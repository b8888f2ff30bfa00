import { asc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises } from "../../schema/assignments.ts";

/** The names of an assignment's exercises, in order. */
export async function exercisesOf(db: Db, assignmentId: string): Promise<string[]> {
  const parts = await db
    .select()
    .from(assignedExercises)
    .where(eq(assignedExercises.assignmentId, assignmentId))
    .orderBy(asc(assignedExercises.position));
  return parts.map((part) => part.exercise);
}
