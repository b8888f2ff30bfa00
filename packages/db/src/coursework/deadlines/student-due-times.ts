// An assignment's times as one student has them, for a query that has `assignments`. Of the
// student's sections that have times of their own, the earliest opening and the latest due time hold.
import { and, eq, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { assignments } from "../../schema/assignments.ts";
import { ownSectionTimes, sectionTimes } from "../../schema/sections.ts";

/** Null for a draft, whatever its sections have. */
export function opensAtFor(userId: SQLWrapper | string): SQL<Date | null> {
  const { opensAt } = assignments;
  const own = sql`coalesce(${timeOfSections("opens_at", userId)}, ${opensAt})`;
  return sql`(case when ${opensAt} is not null then ${own} end)`.mapWith(opensAt);
}

/** Before any extension. Null is never. */
export function dueAtFor(userId: SQLWrapper | string): SQL<Date | null> {
  const { dueAt } = assignments;
  const own = sql`coalesce(${timeOfSections("due_at", userId)}, ${dueAt})`;
  return sql`nullif(${own}, 'infinity')`.mapWith(dueAt);
}

export function hasOpenedFor(
  userId: SQLWrapper | string,
  now: SQLWrapper | string = new Date().toISOString(),
): SQL {
  return sql`${opensAtFor(userId)} <= ${now}`;
}

/**
 * What `dueAtFor` gives, for many students in one query: it costs a call for each row. The result
 * takes the class's due time, and gives it back for a student whose sections have none of their own.
 */
export async function readOwnDueTimes(
  db: Db,
  { courseId, userIds }: { courseId: string; userIds: string[] | undefined },
): Promise<(work: { assignmentId: string; userId: string; dueAt: Date | null }) => Date | null> {
  const { assignmentId, userId, dueAt } = ownSectionTimes;
  const rows = await db
    .select({
      assignmentId,
      userId,
      dueAt: sql<Date | null>`nullif(${dueAt}, 'infinity')`.mapWith(assignments.dueAt),
    })
    .from(ownSectionTimes)
    .where(
      and(
        eq(ownSectionTimes.courseId, courseId),
        when(userIds, (ids) => inArray(userId, ids)),
      ),
    );
  const own = new Map(rows.map((row) => [`${row.assignmentId} ${row.userId}`, row]));
  return (work) => (own.get(`${work.assignmentId} ${work.userId}`) ?? work).dueAt;
}

/**
 * A migration defines `times_of_sections`. Most assignments have no section times, and skip the
 * call.
 */
function timeOfSections(time: "opens_at" | "due_at", userId: SQLWrapper | string): SQL {
  return sql`case when ${assignments.id} in (select assignment_id from ${sectionTimes})
    then (times_of_sections(${assignments.id}, ${userId})).${sql.identifier(time)} end`;
}
