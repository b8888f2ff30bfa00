import { and, between, eq, not, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { assignments } from "../schema/assignments.ts";
import { courses, memberships } from "../schema/courses.ts";

/** How many students have an assignment that opens within the next minutes. */
export function studentsExpected(db: Db, minutes: number): Promise<number> {
  const soon = between(
    assignments.opensAt,
    sql`now()`,
    sql`now() + make_interval(mins => ${minutes})`,
  );
  const expected = db
    .selectDistinct({ id: memberships.userId })
    .from(assignments)
    .innerJoin(courses, and(eq(courses.id, assignments.courseId), not(courses.archived)))
    .innerJoin(memberships, eq(memberships.courseId, courses.id))
    .where(and(soon, eq(memberships.role, "student")));
  return db.$count(expected.as("expected"));
}
