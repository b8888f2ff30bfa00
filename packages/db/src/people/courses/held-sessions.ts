import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { sessions } from "../../schema/sessions.ts";

/** A course's sessions that a worker holds. */
export function listHeldSessions(
  db: Db,
  courseId: string,
): Promise<{ sessionId: string; worker: string }[]> {
  return db
    .select({ sessionId: sessions.id, worker: sql<string>`${sessions.worker}` })
    .from(sessions)
    .where(and(eq(sessions.courseId, courseId), isNotNull(sessions.worker)));
}
