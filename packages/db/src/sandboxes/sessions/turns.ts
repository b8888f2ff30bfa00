import { randomUUID } from "node:crypto";
import { LabError, type TutorMode } from "@shellyard/protocol";
import { and, asc, eq, exists, isNotNull, isNull, or, type Placeholder } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenRow, prepared } from "../../postgres/prepared.ts";
import { approvals, sessions, turns } from "../../schema/sessions.ts";
import { endOpenTurns, isOpen, openTurns } from "./interruptions.ts";
import { append, type Lease, lockSession } from "./log.ts";

export { openTurns };

export type Turn = typeof turns.$inferSelect;

const MAX_OPEN_TURNS = 5;
const NO_ANSWER =
  "A command is waiting for your answer, and a message does not give one. Choose Approve or " +
  "Decline, or type y or n at its question in `shellyard chat`. The tutor reads this message next.";

const openIn = (sessionId: string | Placeholder) => and(eq(turns.sessionId, sessionId), isOpen);

const insertTurn = prepared((db) =>
  db.insert(turns).values(givenRow("id", "sessionId", "seq", "text", "mode")),
);

const startOldest = prepared((db) => {
  const open = db
    .select({ id: turns.id })
    .from(turns)
    .where(openIn(given("sessionId")));
  return db
    .update(turns)
    .set({ state: "running" })
    .where(eq(turns.id, open.orderBy(asc(turns.seq)).limit(1)))
    .returning();
});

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
    const earlier = await openTurns(tx, sessionId);
    if (earlier.length >= MAX_OPEN_TURNS) {
      const waiting = `The tutor has ${MAX_OPEN_TURNS} of your messages to answer. Wait, or cancel them.`;
      throw new LabError("rate_limited", waiting);
    }
    const turnId = randomUUID();
    const data = { turnId, text: message.text };
    const { seq } = await append(tx, { sessionId }, { type: "student.message", data });
    await insertTurn(tx, { ...message, id: turnId, sessionId, seq });
    if (earlier.length > 0 && (await awaitsApproval(tx, sessionId))) {
      const notice = { kind: "approval-waiting", text: NO_ANSWER };
      await append(tx, { sessionId }, { type: "session.notice", data: notice });
    }
    return turnId;
  });
}

async function awaitsApproval(db: Db, sessionId: string): Promise<boolean> {
  const unanswered = and(eq(approvals.sessionId, sessionId), isNull(approvals.answer));
  return (await db.$count(approvals, unanswered)) > 0;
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
export async function claimTurn(db: Db, lease: Lease): Promise<Turn | undefined> {
  // A worker looks after every start and every turn, and seldom finds one.
  if ((await openTurns(db, lease.sessionId)).length === 0) return undefined;
  return db.transaction(async (tx) => {
    await lockSession(tx, lease);
    // A worker claims a turn only when it is idle. So a turn that still shows as running is one
    // whose end it failed to record.
    await endOpenTurns(tx, lease, ["running"]);
    const [turn] = await startOldest(tx, { sessionId: lease.sessionId });
    return turn;
  });
}

/** A worker's sessions that have an open turn or have been asked to stop. */
export function sessionsToAttend(
  db: Db,
  worker: string,
): Promise<{ id: string; isToStop: boolean }[]> {
  const open = and(eq(turns.sessionId, sessions.id), isOpen);
  const isToStop = isNotNull(sessions.stopAs).mapWith(Boolean);
  return db
    .select({ id: sessions.id, isToStop })
    .from(sessions)
    .where(
      and(eq(sessions.worker, worker), or(isToStop, exists(db.select().from(turns).where(open)))),
    );
}
