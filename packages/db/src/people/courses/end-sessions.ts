import { and, eq, inArray, ne } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { requestStop } from "../../sandboxes/sessions/sessions.ts";
import { sessions } from "../../schema/sessions.ts";

/**
 * Ends a course's live sessions, or some users' alone, and returns their ids. Their files are kept.
 * Call it after access has gone, so that no new session can take their place.
 */
export async function endSessions(db: Db, courseId: string, userIds?: string[]): Promise<string[]> {
  const live = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(
      and(
        eq(sessions.courseId, courseId),
        ne(sessions.state, "ended"),
        when(userIds, (ids) => inArray(sessions.userId, ids)),
      ),
    );
  for (const { id } of live) await requestStop(db, id, "ended");
  return live.map(({ id }) => id);
}
