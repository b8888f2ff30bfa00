import type { RunningExam } from "@shellyard/protocol";
import { and, eq, gt, isNotNull, isNull, lte, not, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, prepared } from "../../postgres/prepared.ts";
import { assignments } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { sittings } from "../../schema/exams.ts";
import { opensAtFor } from "../deadlines/student-due-times.ts";

const running = prepared((db) =>
  db
    .select({
      userId: sittings.userId,
      courseId: assignments.courseId,
      assignmentId: assignments.id,
      title: assignments.title,
    })
    .from(sittings)
    .innerJoin(assignments, eq(assignments.id, sittings.assignmentId))
    .innerJoin(courses, and(eq(courses.id, assignments.courseId), not(courses.archived)))
    .innerJoin(
      memberships,
      and(eq(memberships.courseId, courses.id), eq(memberships.userId, sittings.userId)),
    )
    .where(
      and(
        sql`${sittings.userId} = any(${given("userIds")}::uuid[])`,
        isNotNull(sittings.startedAt),
        or(isNull(sittings.endsAt), gt(sittings.endsAt, givenAsIs("now"))),
        eq(assignments.exam, true),
        lte(opensAtFor(sittings.userId), givenAsIs("now")),
        eq(memberships.role, "student"),
      ),
    )
    .orderBy(sittings.startedAt),
);

/**
 * The exams that some users have started and can still go on with. One has two only if staff give
 * time back in one during another.
 */
export function runningExams(
  db: Db,
  userIds: string[],
): Promise<(RunningExam & { userId: string })[]> {
  return running(db, { userIds, now: new Date().toISOString() });
}
