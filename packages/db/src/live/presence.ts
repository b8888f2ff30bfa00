import { and, eq, exists, lte } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { presences } from "../schema/live.ts";
import { sessions } from "../schema/sessions.ts";
import { heldBy, type Writer } from "../sessions/log.ts";
import type { Session } from "../sessions/sessions.ts";

/** How a session is going, as its worker sees it. */
export type Presence = Pick<
  typeof presences.$inferSelect,
  "activeAt" | "command" | "exitCode" | "commandAt" | "stuckReason" | "stuckWeight"
>;

export interface Student {
  courseId: string;
  userId: string;
}

export const presenceOf = ({ courseId, userId }: Student): ReturnType<typeof and> =>
  and(eq(presences.courseId, courseId), eq(presences.userId, userId));

/** Makes this the student's current session, unless they have used another since. */
export async function savePresence(
  db: Db,
  { id, courseId, userId }: Pick<Session, "id" | "courseId" | "userId">,
  presence: Presence,
  writer: Writer = { sessionId: id },
): Promise<void> {
  const held = exists(db.select({ id: sessions.id }).from(sessions).where(heldBy(writer)));
  const set = { ...presence, sessionId: id };
  await db
    .insert(presences)
    .values({ ...set, courseId, userId })
    .onConflictDoUpdate({
      target: [presences.courseId, presences.userId],
      set,
      setWhere: and(held, lte(presences.activeAt, presence.activeAt)),
    });
}
