import { type EventType, type NewEvent, type SessionEvent, storable } from "@shellyard/protocol";
import { and, asc, desc, eq, gt, sql, type WithSubquery } from "drizzle-orm";
import { auditSteps, auditValues } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { users } from "../../schema/accounts.ts";
import { commands, events, sessions } from "../../schema/sessions.ts";
import { auditEntryOf, deedOf, projectionOf } from "./projections.ts";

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

/** `heldBy` for a prepared query, which is then run with the values of `holder`. */
export const heldByGiven = and(
  eq(sessions.id, given("sessionId")),
  eq(sessions.epoch, sql`coalesce(${given("epoch")}, ${sessions.epoch})`),
);

export function holder({ sessionId, epoch }: Writer): { sessionId: string; epoch: number | null } {
  return { sessionId, epoch: epoch ?? null };
}

const lock = prepared((db) => db.select().from(sessions).where(heldByGiven).for("no key update"));

/**
 * Stores an event, and for a command its line of the history. The number comes from the session's
 * row, not a sequence, so the log has no gaps and commits in order.
 */
function storeEvent(db: Db, ...alongside: WithSubquery[]) {
  const { id, lastSeq, userId, courseId } = sessions;
  const place = db.$with("place").as(
    db
      .update(sessions)
      .set({ lastSeq: sql`${lastSeq} + 1` })
      .where(heldByGiven)
      .returning({ id, seq: lastSeq, userId, courseId }),
  );
  const event = db.$with("event", {}).as(sql`
    insert into ${events} (session_id, seq, user_id, course_id, type, data, at)
    select id, last_seq, user_id, course_id,
      ${given("type")}, ${given("data")}::text::jsonb, ${given("at")}::text::timestamptz
    from place returning *`);
  const history = db.$with("history", {}).as(sql`
    insert into ${commands} (session_id, seq, user_id, course_id, at, actor, command, cwd, exit_code)
    select session_id, seq, user_id, course_id, at,
      data ->> 'actor', data ->> 'command', data ->> 'cwd', (data ->> 'exitCode')::int
    from event where type = 'command.finished'`);
  return db
    .with(place, event, history, ...alongside)
    .select({ seq: place.seq })
    .from(place);
}

const insertEvent = prepared((db) => storeEvent(db));
/** The history's foreign key would lock the student after the chain, and a merge of accounts does so before. */
const student = sql`(select from place join ${users} on ${users.id} = place.user_id for key share of users) as student`;
// One statement, since a whole class waits its turn at the course's chain.
const insertAuditedEvent = prepared((db) => storeEvent(db, ...auditSteps(db, student)));

const eventsAfter = prepared((db) =>
  db
    .select()
    .from(events)
    .where(and(eq(events.sessionId, given("sessionId")), gt(events.seq, given("after"))))
    .orderBy(asc(events.seq))
    .limit(given("limit")),
);

/**
 * Locks a session until the transaction ends. Every transaction that writes for a session takes
 * this lock first, by this call or by appending, so none can deadlock with another.
 */
export async function lockSession(tx: Db, writer: Writer): Promise<typeof sessions.$inferSelect> {
  const [session] = await lock(tx, holder(writer));
  if (!session) throw new LeaseLost(writer.sessionId);
  return session;
}

/** Appends an event, and all that follows from it, inside the caller's transaction. */
export async function append(tx: Db, writer: Writer, raw: NewEvent): Promise<SessionEvent> {
  const event = withStorableText(raw);
  const at = new Date();
  const { sessionId } = writer;
  const row = {
    ...holder(writer),
    type: event.type,
    data: JSON.stringify(event.data),
    at: at.toISOString(),
  };
  const deed = deedOf(event);
  const entry = deed && (await auditEntryOf(tx, sessionId, deed));
  const [stored] = await (entry
    ? insertAuditedEvent(tx, { ...auditValues(entry, at), ...row })
    : insertEvent(tx, row));
  if (!stored) throw new LeaseLost(sessionId);
  await projectionOf(event)?.(tx, sessionId);
  return { seq: stored.seq, at: row.at, ...event };
}

export function appendEvent(db: Db, writer: Writer, event: NewEvent): Promise<SessionEvent> {
  // Most events take one statement, and a transaction would cost three times as much.
  if (!projectionOf(event)) return append(db, writer, event);
  return db.transaction((tx) => append(tx, writer, event));
}

export async function listEvents(
  db: Db,
  sessionId: string,
  { after, limit }: { after: number; limit: number },
): Promise<SessionEvent[]> {
  return (await eventsAfter(db, { sessionId, after, limit })).map(toSessionEvent);
}

const latestEvents = prepared((db) =>
  db
    .select()
    .from(events)
    .where(
      and(
        eq(events.sessionId, given("sessionId")),
        sql`coalesce(${events.type} = any(${given("types")}), true)`,
      ),
    )
    .orderBy(desc(events.seq))
    .limit(given("limit")),
);

/** The latest events, oldest first. */
export async function recentEvents(
  db: Db,
  sessionId: string,
  { limit, types }: { limit: number; types?: EventType[] },
): Promise<SessionEvent[]> {
  const rows = await latestEvents(db, { sessionId, limit, types: types ?? null });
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
