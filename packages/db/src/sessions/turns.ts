import { randomUUID } from "node:crypto";
import { LabError, type TutorMode } from "@shellyard/protocol";
import { and, asc, eq, exists, inArray, isNotNull, ne, or } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { sessions, turns } from "../schema/sessions.ts";
import { endOpenTurns } from "./interruptions.ts";
import { append, type Lease, lockSession } from "./log.ts";

export type Turn = typeof turns.$inferSelect;

const MAX_OPEN_TURNS = 5;

const openIn = (sessionId: string) => and(eq(turns.sessionId, sessionId), ne(turns.state, "ended"));

/** Records a student's message, to be answered after those before it. Returns the turn's id. */
export function submitTurn(
  db: Db,
  sessionId: string,
  message: { text: string; mode: TutorMode },
): Promise<string> {
  return db.transaction(async (tx) => {
    const { state } = await lockSession(tx, { sessionId });
    if (state === "ended")
      throw new LabError("conflict", "This session has ended. Start a new one.");
    if ((await tx.$count(turns, openIn(sessionId))) >= MAX_OPEN_TURNS) {
      const waiting = `The tutor has ${MAX_OPEN_TURNS} of your messages to answer. Wait, or cancel them.`;
      throw new LabError("rate_limited", waiting);
    }
    const turnId = randomUUID();
    const data = { turnId, text: message.text };
    const { seq } = await append(tx, { sessionId }, { type: "student.message", data });
    await tx.insert(turns).values({ ...message, id: turnId, sessionId, seq });
    return turnId;
  });
}

/** Ends the turns that wait, and marks the running one for its worker to stop. */
export function cancelTurns(db: Db, sessionId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSession(tx, { sessionId });
    await tx.update(turns).set({ cancelled: true }).where(openIn(sessionId));
    await endOpenTurns(tx, { sessionId }, ["queued"]);
  });
}

/** Starts the oldest waiting turn. A turn is started once, however often its job is delivered. */
export function claimTurn(db: Db, lease: Lease): Promise<Turn | undefined> {
  return db.transaction(async (tx) => {
    await lockSession(tx, lease);
    // The holder claims only when idle, so a turn still running is one whose end it failed to write.
    await endOpenTurns(tx, lease, ["running"]);
    const oldest = tx.select({ id: turns.id }).from(turns).where(openIn(lease.sessionId));
    const [turn] = await tx
      .update(turns)
      .set({ state: "running" })
      .where(inArray(turns.id, oldest.orderBy(asc(turns.seq)).limit(1)))
      .returning();
    return turn;
  });
}

export function openTurns(db: Db, sessionId: string): Promise<Turn[]> {
  return db.select().from(turns).where(openIn(sessionId));
}

/** The ids of a worker's sessions that have an open turn or have been asked to stop. */
export async function sessionsToAttend(db: Db, worker: string): Promise<string[]> {
  const open = and(eq(turns.sessionId, sessions.id), ne(turns.state, "ended"));
  const waiting = or(isNotNull(sessions.stopAs), exists(db.select().from(turns).where(open)));
  const rows = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(eq(sessions.worker, worker), waiting));
  return rows.map((row) => row.id);
}
