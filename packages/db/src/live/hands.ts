import type { AttentionView } from "@shellyard/protocol";
import { and, isNotNull } from "drizzle-orm";
import type { Student } from "../people/courses/student.ts";
import type { Db } from "../postgres/connection.ts";
import { append, lockSession } from "../sandboxes/sessions/log.ts";
import type { Session } from "../sandboxes/sessions/sessions.ts";
import { presences } from "../schema/live.ts";
import { presenceOf } from "./presence.ts";

/** A hand that is already up keeps its place in line, and takes the new note. */
export function raiseHand(db: Db, session: Session, note: string): Promise<void> {
  const { id: sessionId, courseId, userId } = session;
  return db.transaction(async (tx) => {
    await lockSession(tx, { sessionId });
    const before = await findHand(tx, session);
    if (before?.note === note) return;
    const hand = { handRaisedAt: before ? new Date(before.at) : new Date(), handNote: note };
    await append(tx, { sessionId }, { type: "hand.raised", data: { note } });
    await tx
      .insert(presences)
      .values({ ...hand, courseId, userId, sessionId, activeAt: hand.handRaisedAt })
      .onConflictDoUpdate({ target: [presences.courseId, presences.userId], set: hand });
  });
}

/** Returns whether it was up. */
export async function lowerHand(db: Db, student: Student): Promise<boolean> {
  const lowered = await db
    .update(presences)
    .set({ handRaisedAt: null, handNote: null })
    .where(and(presenceOf(student), isNotNull(presences.handRaisedAt)))
    .returning();
  return lowered.length > 0;
}

export async function findHand(db: Db, student: Student): Promise<AttentionView["hand"]> {
  const [presence] = await db.select().from(presences).where(presenceOf(student));
  if (!presence?.handRaisedAt) return null;
  return { at: presence.handRaisedAt.toISOString(), note: presence.handNote ?? "" };
}
