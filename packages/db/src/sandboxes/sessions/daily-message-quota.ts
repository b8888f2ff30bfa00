import { and, count, eq, gte, isNotNull, sql } from "drizzle-orm";
import { NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { courses } from "../../schema/courses.ts";
import { sessions, turns } from "../../schema/sessions.ts";

const leftToday = prepared((db) => {
  const spent = db
    .select({ turns: count() })
    .from(turns)
    .innerJoin(sessions, eq(sessions.id, turns.sessionId))
    .where(
      and(
        eq(sessions.courseId, given("courseId")),
        eq(sessions.userId, given("userId")),
        isNotNull(turns.inputTokens),
        gte(turns.createdAt, sql`date_trunc('day', ${NOW}, ${courses.timeZone})`),
      ),
    );
  return db
    .select({ left: sql<number>`greatest(0, ${courses.dailyMessages} - ${spent})::int` })
    .from(courses)
    .where(and(eq(courses.id, given("courseId")), isNotNull(courses.dailyMessages)));
});

/**
 * How many more of a student's messages the model will answer today, by the course's clock, or null
 * where the course sets no limit. A turn that the built-in tutor answered costs nothing.
 */
export async function messagesLeft(
  db: Db,
  { userId, courseId }: { userId: string; courseId: string },
): Promise<number | null> {
  const [course] = await leftToday(db, { userId, courseId });
  return course?.left ?? null;
}
