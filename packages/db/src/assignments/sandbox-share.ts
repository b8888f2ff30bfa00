import { LIMITS } from "@shellyard/protocol";
import { and, desc, eq, inArray, isNull, ne } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { events, sessions } from "../schema/sessions.ts";

/** The least recently used of a student's other sessions, as far as they exceed a fair share. */
export async function sessionsPastShare(
  db: Db,
  { id, userId }: { id: string; userId: string },
): Promise<string[]> {
  const rows = await db
    .select({ id: sessions.id })
    .from(sessions)
    .innerJoin(events, and(eq(events.sessionId, sessions.id), eq(events.seq, sessions.lastSeq)))
    .where(
      and(
        eq(sessions.userId, userId),
        ne(sessions.id, id),
        inArray(sessions.state, ["queued", "starting", "ready"]),
        isNull(sessions.stopAs),
      ),
    )
    .orderBy(desc(events.at))
    .offset(LIMITS.studentSandboxes - 1);
  return rows.map((row) => row.id);
}
