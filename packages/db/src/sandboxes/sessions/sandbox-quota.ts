import { LIMITS } from "@shellyard/protocol";
import { and, desc, eq, inArray, isNull, ne } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { events, sessions } from "../../schema/sessions.ts";

const pastShare = prepared((db) =>
  db
    .select({ id: sessions.id })
    .from(sessions)
    .innerJoin(events, and(eq(events.sessionId, sessions.id), eq(events.seq, sessions.lastSeq)))
    .where(
      and(
        eq(sessions.userId, given("userId")),
        ne(sessions.id, given("id")),
        inArray(sessions.state, ["queued", "starting", "ready"]),
        isNull(sessions.stopAs),
      ),
    )
    .orderBy(desc(events.at))
    .offset(LIMITS.studentSandboxes - 1),
);

/**
 * The quota of sandboxes: the student's other sessions that exceed `LIMITS.studentSandboxes`. The
 * most recently used are kept.
 */
export async function sessionsPastShare(
  db: Db,
  { id, userId }: { id: string; userId: string },
): Promise<string[]> {
  const rows = await pastShare(db, { id, userId });
  return rows.map((row) => row.id);
}
