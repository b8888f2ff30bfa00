import { and, eq, exists, lte } from "drizzle-orm";
import type { Student } from "../people/courses/student.ts";
import type { Db } from "../postgres/connection.ts";
import { givenAsIs, givenRow, prepared } from "../postgres/prepared.ts";
import { heldByGiven, holder, type Writer } from "../sandboxes/sessions/log.ts";
import type { Session } from "../sandboxes/sessions/sessions.ts";
import { presences } from "../schema/live.ts";
import { sessions } from "../schema/sessions.ts";

/** How a session is going, as its worker sees it. */
export type Presence = Pick<
  typeof presences.$inferSelect,
  "activeAt" | "command" | "exitCode" | "commandAt" | "stuckReason" | "stuckWeight"
>;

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
