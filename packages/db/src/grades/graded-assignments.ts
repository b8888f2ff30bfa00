import type { GradedAssignment } from "@shellyard/protocol";
import { and, asc, eq, isNotNull, lte, sql } from "drizzle-orm";
import { exerciseTitle } from "../assignments/exercise-title.ts";
import type { Db } from "../connection.ts";
import { assignedExercises, assignments } from "../schema/assignments.ts";

/** A course's assignments but the drafts, in teaching order. Students may know only the `open`. */
export function listGradedAssignments(
  db: Db,
  courseId: string,
  { open = false } = {},
): Promise<GradedAssignment[]> {
  const title = exerciseTitle(db, courseId);
  return db
    .select({
      id: assignments.id,
      title: assignments.title,
      exercises: sql<GradedAssignment["exercises"]>`json_agg(json_build_object(
        'slug', ${assignedExercises.exercise},
        'title', coalesce(${title}, ${assignedExercises.exercise})
      ) order by ${assignedExercises.position})`,
    })
    .from(assignments)
    .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
    .where(
      and(
        eq(assignments.courseId, courseId),
        open ? lte(assignments.opensAt, new Date()) : isNotNull(assignments.opensAt),
      ),
    )
    .groupBy(assignments.id)
    .orderBy(asc(assignments.position));
}

/** Just the one, if one is named. */
export function narrowTo(all: GradedAssignment[], id: string | undefined): GradedAssignment[] {
  return all.filter((assignment) => id === undefined || assignment.id === id.toLowerCase());
}
