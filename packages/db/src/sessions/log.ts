import { type EventType, type NewEvent, type SessionEvent, storable } from "@shellyard/protocol";
import { and, asc, desc, eq, gt, inArray, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { events, sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";
import { project } from "./projections.ts";

/** A worker's right to write for a session. It lapses when the session's epoch moves on. */
export interface Lease {
  sessionId: string;
  epoch: number;
}

/** The API writes without a lease. */
export type Writer = Lease | { sessionId: string; epoch?: undefined };

export class LeaseLost extends Error {
  override readonly name = "LeaseLost";

  constructor(sessionId: string) {
    super(`Session ${sessionId} is no longer held by this worker.`);
  }
}

export function heldBy({ sessionId, epoch }: Writer): ReturnType<typeof and> {
  return and(
    eq(sessions.id, sessionId),
    epoch === undefined ? undefined : eq(sessions.epoch, epoch),
  );
}

/**
 * Locks a session until the transaction ends. Every transaction that writes for a session takes
 * this lock first, by this call or by appending, so none can deadlock with another.
 */
export async function lockSession(tx: Db, writer: Writer): Promise<typeof sessions.$inferSelect> {
  const [session] = await tx.select().from(sessions).where(heldBy(writer)).for("no key update");
  if (!session) throw new LeaseLost(writer.sessionId);
  return session;
}

/** Appends an event, and all that follows from it, inside the caller's transaction. */
export async function append(tx: Db, writer: Writer, given: NewEvent): Promise<SessionEvent> {
  // The number comes from the session's row, not a sequence, so the log has no gaps and commits in order.
  const [session] = await tx
    .update(sessions)
    .set({ lastSeq: sql`${sessions.lastSeq} + 1` })
    .from(workspaces)
    .where(and(heldBy(writer), eq(workspaces.id, sessions.workspaceId)))
    .returning({
      seq: sessions.lastSeq,
      userId: sessions.userId,
      courseId: sessions.courseId,
      assignmentId: workspaces.assignmentId,
    });
  if (!session) throw new LeaseLost(writer.sessionId);

  const event = withStorableText(given);
  const place = { ...session, sessionId: writer.sessionId, at: new Date() };
  await tx.insert(events).values({ ...place, ...event });
  await project(tx, place, event);
  return { seq: place.seq, at: place.at.toISOString(), ...event };
}

export function appendEvent(db: Db, writer: Writer, event: NewEvent): Promise<SessionEvent> {
  return db.transaction((tx) => append(tx, writer, event));
}

export async function listEvents(
  db: Db,
  sessionId: string,
  { after, limit }: { after: number; limit: number },
): Promise<SessionEvent[]> {
  const rows = await db
    .select()
    .from(events)
    .where(and(eq(events.sessionId, sessionId), gt(events.seq, after)))
    .orderBy(asc(events.seq))
    .limit(limit);
  return rows.map(toSessionEvent);
}

/** The latest events, oldest first. */
export async function recentEvents(
  db: Db,
  sessionId: string,
  { limit, types }: { limit: number; types?: EventType[] },
): Promise<SessionEvent[]> {
  const rows = await db
    .select()
    .from(events)
    .where(and(eq(events.sessionId, sessionId), types && inArray(events.type, types)))
    .orderBy(desc(events.seq))
    .limit(limit);
  return rows.reverse().map(toSessionEvent);
}

export function toSessionEvent({ seq, type, at, data }: typeof events.$inferSelect): SessionEvent {
  // Only `append` writes this table, and it takes nothing but a NewEvent.
  return { seq, type, at: at.toISOString(), data } as SessionEvent;
}

function withStorableText(event: NewEvent): NewEvent {
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? storable(value) : value;
  return JSON.parse(JSON.stringify(event, clean));
}
