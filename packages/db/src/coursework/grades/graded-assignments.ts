import type { GradedAssignment } from "@shellyard/protocol";
import { and, asc, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { hasOpenedFor } from "../deadlines/student-due-times.ts";
import { exerciseTitle } from "../exercises/exercise-title.ts";
import { readWeightings } from "../exercises/weights.ts";

/**
 * A course's assignments but the drafts, in teaching order, with the exercises that have a mark.
 * A student may know only those `openTo` them. `practice` adds checked ones that weigh nothing.
 */
export async function listGradedAssignments(
  db: Db,
  courseId: string,
  { openTo, practice = false }: { openTo?: string; practice?: boolean } = {},
): Promise<GradedAssignment[]> {
  const title = exerciseTitle(db, courseId);
  const weightingOf = await readWeightings(db, courseId);
  const rows = await db
    .select({
      id: assignments.id,
      title: assignments.title,
      exercises: sql<{ slug: string; title: string }[]>`json_agg(json_build_object(
        'slug', ${assignedExercises.exercise},
        'title', coalesce(${title}, ${assignedExercises.exercise})
      ) order by ${assignedExercises.position})`,
    })
    .from(assignments)
    .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
    .where(
      and(
        eq(assignments.courseId, courseId),
        openTo ? hasOpenedFor(openTo) : isNotNull(assignments.opensAt),
      ),
    )
    .groupBy(assignments.id)
    .orderBy(asc(assignments.position));
  return rows.flatMap((assignment) => {
    const exercises = assignment.exercises.flatMap((exercise) => {
      const { weight, reading } = weightingOf(exercise.slug);
      return weight > 0 || (practice && !reading) ? { ...exercise, weight } : [];
    });
    return exercises.length > 0 ? { ...assignment, exercises } : [];
  });
}

/** Just the one, if one is named. */
export function narrowTo(all: GradedAssignment[], id: string | undefined): GradedAssignment[] {
  return all.filter((assignment) => id === undefined || assignment.id === id.toLowerCase());
}
