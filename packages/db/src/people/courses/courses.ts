import type { CourseRole, CourseSettings, CourseView } from "@shellyard/protocol";
import { and, asc, eq, isNotNull, ne, not, or, type Placeholder, type SQL, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { users } from "../../schema/accounts.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { roleColumn } from "./members.ts";
import { knownTimeZone } from "./time-zones.ts";

export const settingsColumns = {
  title: courses.title,
  tutorMode: courses.tutorMode,
  tutorPaused: courses.tutorPaused,
  hintsWhileOpen: courses.hintsWhileOpen,
  dailyMessages: courses.dailyMessages,
  timeZone: courses.timeZone,
};

/** Returns the new course's id. */
export async function createCourse(
  db: Db,
  settings: Partial<CourseSettings> & { title: string },
): Promise<string> {
  return only(await db.insert(courses).values(settings).returning({ id: courses.id })).id;
}

/** The courses in which a user has a role, by title. Archived ones come last, and to staff only. */
export function listCourses(db: Db, userId: string): Promise<CourseView[]> {
  return coursesOf(db, userId);
}

const courseOf = prepared((db) =>
  coursesOf(db, given("userId"), eq(courses.id, given("courseId"))),
);

/** A course as a user sees it, unless they have no role in it. */
export async function findCourse(
  db: Db,
  userId: string,
  courseId: string,
): Promise<CourseView | undefined> {
  const [course] = await courseOf(db, { userId, courseId });
  return course;
}

function coursesOf(db: Db, userId: string | Placeholder, condition?: SQL) {
  return db
    .select({
      id: courses.id,
      role: sql<CourseRole>`${roleColumn}`,
      archived: courses.archived,
      ...settingsColumns,
    })
    .from(courses)
    .innerJoin(users, eq(users.id, userId))
    .leftJoin(
      memberships,
      and(eq(memberships.courseId, courses.id), eq(memberships.userId, userId)),
    )
    .where(
      and(
        not(courses.deleted),
        isNotNull(roleColumn),
        or(not(courses.archived), ne(roleColumn, "student")),
        condition,
      ),
    )
    .orderBy(asc(courses.archived), asc(courses.title), asc(courses.id));
}

/** Changes the settings that are given, records who did, and returns them all. */
export async function changeCourseSettings(
  db: Db,
  { courseId, actorId }: CourseAction,
  given: Partial<CourseSettings>,
): Promise<CourseSettings> {
  const change = { ...given };
  if (given.timeZone !== undefined) change.timeZone = await knownTimeZone(db, given.timeZone);
  return db.transaction(async (tx) => {
    const course = eq(courses.id, courseId);
    const before = only(
      await tx.select(settingsColumns).from(courses).where(course).for("no key update"),
    );
    const reason = describeChanges(before, change);
    if (!reason) return before;
    await tx.update(courses).set(change).where(course);
    await appendAudit(tx, { kind: "staff", rule: "course-settings", courseId, actorId, reason });
    return { ...before, ...change };
  });
}
