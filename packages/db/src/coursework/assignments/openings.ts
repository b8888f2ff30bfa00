import { type Environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import {
  and,
  asc,
  between,
  countDistinct,
  desc,
  eq,
  inArray,
  not,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { sectionTimes } from "../../schema/sections.ts";
import { opensAtFor } from "../deadlines/student-due-times.ts";

/** How many students have an assignment that opens within the next minutes, by where it begins. */
export async function studentsExpected(
  db: Db,
  minutes: number,
): Promise<{ environment: Environment; students: number }[]> {
  const isSoon = (time: SQLWrapper): SQL =>
    between(time, sql`now()`, sql`now() + make_interval(mins => ${minutes})`);
  const forSection = db
    .select({ id: sectionTimes.assignmentId })
    .from(sectionTimes)
    .where(isSoon(sectionTimes.opensAt));
  // The first condition is cheap, and saves working out each student's time for every assignment.
  const soon = and(
    or(isSoon(assignments.opensAt), inArray(assignments.id, forSection)),
    isSoon(opensAtFor(memberships.userId)),
  );
  const { courseId, slug, number, proven, environment } = exerciseVersions;
  const first = db
    .select({ environment })
    .from(assignedExercises)
    .innerJoin(exerciseVersions, and(eq(slug, assignedExercises.exercise), eq(proven, true)))
    .where(and(eq(assignedExercises.assignmentId, assignments.id), eq(courseId, courses.id)))
    .orderBy(asc(assignedExercises.position), desc(number))
    .limit(1)
    .as("first");
  const rows = await db
    .select({ environment: first.environment, students: countDistinct(memberships.userId) })
    .from(assignments)
    .innerJoin(courses, and(eq(courses.id, assignments.courseId), not(courses.archived)))
    .innerJoin(memberships, eq(memberships.courseId, courses.id))
    .leftJoinLateral(first, sql`true`)
    .where(and(soon, eq(memberships.role, "student")))
    .groupBy(first.environment);
  return rows.map((row) => ({ ...row, environment: row.environment ?? SHIPPED_ENVIRONMENTS.base }));
}
