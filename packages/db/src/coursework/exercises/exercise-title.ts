import { and, desc, eq, type SQLWrapper } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";

/** A subquery: the title of an assigned exercise's newest proven version. */
export function exerciseTitle(db: Db, courseId: SQLWrapper | string) {
  return db
    .select({ title: exerciseVersions.title })
    .from(exerciseVersions)
    .where(
      and(
        eq(exerciseVersions.courseId, courseId),
        eq(exerciseVersions.slug, assignedExercises.exercise),
        eq(exerciseVersions.proven, true),
      ),
    )
    .orderBy(desc(exerciseVersions.number))
    .limit(1);
}
