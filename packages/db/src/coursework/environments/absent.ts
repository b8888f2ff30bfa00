import { type Environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { and, eq, isNotNull, not, notInArray, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { prepared } from "../../postgres/prepared.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { sessions } from "../../schema/sessions.ts";
import { forPractice, inUse, isForPractice } from "./of-session.ts";

const byCourse = prepared((db) => {
  const present = db
    .select({ id: sessions.userId })
    .from(sessions)
    .where(isNotNull(sessions.worker));
  const absent = db
    .select({ courseId: memberships.courseId, students: sql<number>`count(*)::int`.as("students") })
    .from(memberships)
    .where(and(eq(memberships.role, "student"), notInArray(memberships.userId, present)))
    .groupBy(memberships.courseId)
    .as("absent");
  return db
    .select({ name: courses.environment, own: inUse, students: absent.students })
    .from(courses)
    .innerJoin(absent, eq(absent.courseId, courses.id))
    .leftJoin(environments, isForPractice)
    .where(not(courses.archived));
});

/** For each course, how many of its students have no sandbox, and its environment for free practice. */
export async function absentStudents(
  db: Db,
): Promise<{ environment: Environment; students: number }[]> {
  return (await byCourse(db, {})).map(({ name, own, students }) => ({
    environment: forPractice(name, own) ?? SHIPPED_ENVIRONMENTS.base,
    students,
  }));
}
