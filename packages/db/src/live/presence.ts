import { and, eq, lte } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { presences } from "../schema/live.ts";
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
): Promise<void> {
  const set = { ...presence, sessionId: id };
  await db
    .insert(presences)
    .values({ ...set, courseId, userId })
    .onConflictDoUpdate({
      target: [presences.courseId, presences.userId],
      set,
      setWhere: lte(presences.activeAt, presence.activeAt),
    });
}
