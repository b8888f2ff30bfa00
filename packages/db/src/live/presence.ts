import { and, eq, exists, lte } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { givenAsIs, givenRow, prepared } from "../prepared.ts";
import { presences } from "../schema/live.ts";
import { sessions } from "../schema/sessions.ts";
import { heldByGiven, holder, type Writer } from "../sessions/log.ts";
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

const upsertPresence = prepared((db) => {
  const set = {
    sessionId: givenAsIs("sessionId"),
    activeAt: givenAsIs("activeAt"),
    command: givenAsIs("command"),
    exitCode: givenAsIs("exitCode"),
    commandAt: givenAsIs("commandAt"),
    stuckReason: givenAsIs("stuckReason"),
    stuckWeight: givenAsIs("stuckWeight"),
  };
  const held = exists(db.select({ id: sessions.id }).from(sessions).where(heldByGiven));
  return db
    .insert(presences)
    .values({ ...set, ...givenRow("courseId", "userId") })
    .onConflictDoUpdate({
      target: [presences.courseId, presences.userId],
      set,
      setWhere: and(held, lte(presences.activeAt, set.activeAt)),
    });
});

/** Makes this the student's current session, unless they have used another since. */
export async function savePresence(
  db: Db,
  { id, courseId, userId }: Pick<Session, "id" | "courseId" | "userId">,
  presence: Presence,
  writer: Writer = { sessionId: id },
): Promise<void> {
  await upsertPresence(db, {
    ...presence,
    ...holder(writer),
    courseId,
    userId,
    activeAt: presence.activeAt.toISOString(),
    commandAt: presence.commandAt?.toISOString() ?? null,
  });
}
