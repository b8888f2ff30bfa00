import type { EventData, SessionEvent } from "@shellyard/protocol";
import { and, asc, eq, gt, isNull, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { approvals, events, turns } from "../../schema/sessions.ts";
import { append, toSessionEvent, type Writer } from "./log.ts";

type Turn = typeof turns.$inferSelect;

/** A literal and not a parameter, since a prepared plan uses the index of open turns only then. */
export const isOpen = sql`${turns.state} <> 'ended'`;

const openIn = prepared((db) =>
  db
    .select()
    .from(turns)
    .where(and(eq(turns.sessionId, given("sessionId")), isOpen))
    .orderBy(asc(turns.seq)),
);

/** Oldest first. */
export function openTurns(db: Db, sessionId: string): Promise<Turn[]> {
  return openIn(db, { sessionId });
}

/** Closes the turns that nobody will finish. The session must be locked. */
export async function endOpenTurns(
  tx: Db,
  writer: Writer,
  states: ("queued" | "running")[],
): Promise<void> {
  for (const turn of await openTurns(tx, writer.sessionId)) {
    if (states.some((state) => state === turn.state)) await interrupt(tx, writer, turn);
  }
}

async function interrupt(tx: Db, writer: Writer, turn: Turn): Promise<void> {
  const turnId = turn.id;
  const mine = eq(approvals.sessionId, turn.sessionId);
  const unanswered = and(mine, eq(approvals.turnId, turnId), isNull(approvals.answer));
  for (const { id } of await tx.select().from(approvals).where(unanswered)) {
    const data = { approvalId: id, approve: false, lapsed: "cancelled" } as const;
    await append(tx, writer, { type: "approval.answered", data });
  }

  const since = and(eq(events.sessionId, turn.sessionId), gt(events.seq, turn.seq));
  const log = await tx.select().from(events).where(since).orderBy(asc(events.seq));
  const inDoubt = commandInDoubt(log.map(toSessionEvent), turnId);
  if (inDoubt) {
    // It may have run, so it is recorded as unknown and never tried again.
    const { commandId, command, cwd } = inDoubt;
    await append(tx, writer, {
      type: "command.finished",
      data: { actor: "tutor", turnId, commandId, command, cwd, exitCode: null, output: "" },
    });
  }
  const outcome = turn.cancelled ? "cancelled" : "interrupted";
  await append(tx, writer, { type: "turn.ended", data: { turnId, outcome } });
}

/** The turn's command that was cleared to run and has no result, if there is one. */
function commandInDoubt(
  log: SessionEvent[],
  turnId: string,
): EventData<"policy.decision"> | undefined {
  let latest: EventData<"policy.decision"> | undefined;
  let cleared = false;
  for (const { type, data } of log) {
    if (type === "policy.decision" && data.turnId === turnId) {
      latest = data;
      cleared = data.decision === "run";
    } else if (type === "approval.answered") {
      cleared = data.approve;
    } else if (type === "command.finished" || type === "command.suggested") {
      if (data.commandId === latest?.commandId) cleared = false;
    }
  }
  return cleared ? latest : undefined;
}
