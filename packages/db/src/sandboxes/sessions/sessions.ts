import type { SessionState } from "@shellyard/protocol";
import { and, count, eq, getTableColumns, isNull, lte, sql } from "drizzle-orm";
import { NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, givenRow, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { memberships } from "../../schema/courses.ts";
import { practices } from "../../schema/practice.ts";
import { sessions, turns } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { endOpenTurns } from "./interruptions.ts";
import { append, heldBy, lockSession } from "./log.ts";

export type UnheldState = Exclude<SessionState, "starting" | "ready">;
type SessionRow = typeof sessions.$inferSelect;
export type Session = SessionRow & {
  assignmentId: string | null;
  exercise: string | null;
  /** Whether a student is practising an exercise that they have solved. */
  practice: boolean;
};

export type WorkspaceOwner = Pick<
  typeof workspaces.$inferInsert,
  "userId" | "courseId" | "assignmentId" | "exercise"
>;

/**
 * A literal and not a parameter, since a prepared plan uses the queue's partial index only then.
 */
export const isQueued = sql`${sessions.state} = 'queued'`;

const sessionById = prepared((db) =>
  db
    .select({
      ...getTableColumns(sessions),
      assignmentId: workspaces.assignmentId,
      exercise: workspaces.exercise,
      practice: sql<boolean>`exists (
        select from ${practices}, ${memberships}
        where ${practices.workspaceId} = ${workspaces.id} and ${memberships.role} = 'student'
          and ${memberships.courseId} = ${sessions.courseId} and ${memberships.userId} = ${sessions.userId})`,
    })
    .from(sessions)
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .where(eq(sessions.id, given("id"))),
);

export async function findSession(db: Db, id: string): Promise<Session | undefined> {
  const [session] = await sessionById(db, { id });
  return session;
}

const lockWorkspace = prepared((db) =>
  db
    .insert(workspaces)
    .values(givenRow("userId", "courseId", "assignmentId", "exercise"))
    .onConflictDoUpdate({
      target: [
        workspaces.userId,
        workspaces.courseId,
        workspaces.assignmentId,
        workspaces.exercise,
      ],
      set: { exercise: givenAsIs("exercise") },
    })
    .returning(),
);

const liveOn = prepared((db) =>
  db
    .select()
    .from(sessions)
    .where(and(eq(sessions.workspaceId, given("workspaceId")), sql`${sessions.state} <> 'ended'`)),
);

const insertSession = prepared((db) =>
  db
    .insert(sessions)
    .values(givenRow("userId", "courseId", "workspaceId"))
    .returning(),
);

/** Gives a workspace's id, making it if need be. No session opens on it until the transaction ends. */
export async function lockWorkspaceOf(tx: Db, owner: WorkspaceOwner): Promise<string> {
  const { userId, courseId, assignmentId = null, exercise = null } = owner;
  // The update changes nothing, but takes the lock.
  return only(await lockWorkspace(tx, { userId, courseId, assignmentId, exercise })).id;
}

/** The id of the live session on a workspace, which may be suspended, or else of a new one. */
export async function openSession(db: Db, owner: WorkspaceOwner): Promise<string> {
  return (await db.transaction((tx) => openSessionIn(tx, owner))).id;
}

/** The same, inside the caller's transaction. */
export async function openSessionIn(
  tx: Db,
  owner: WorkspaceOwner,
): Promise<{ id: string; workspaceId: string; isNew: boolean }> {
  const { userId, courseId } = owner;
  const workspaceId = await lockWorkspaceOf(tx, owner);
  const [live] = await liveOn(tx, { workspaceId });
  if (live) return { id: live.id, workspaceId, isNew: false };

  const { id } = only(await insertSession(tx, { userId, courseId, workspaceId }));
  await append(tx, { sessionId: id }, { type: "session.state", data: { state: "queued" } });
  return { id, workspaceId, isNew: true };
}

/** Puts a suspended session back in the queue. Does nothing in any other state. */
export function wakeSession(db: Db, sessionId: string): Promise<void> {
  return db.transaction(async (tx) => {
    const session = await lockSession(tx, { sessionId });
    if (session.state === "suspended") await releaseLockedSession(tx, session, "queued");
  });
}

/** Stops a session at once if no worker holds it; otherwise its worker will, having saved it. */
export function requestStop(
  db: Db,
  sessionId: string,
  stopAs: "suspended" | "ended",
): Promise<void> {
  return db.transaction(async (tx) => {
    const session = await lockSession(tx, { sessionId });
    if (session.state === "ended" || session.stopAs === "ended") return;
    if (session.worker) await tx.update(sessions).set({ stopAs }).where(eq(sessions.id, sessionId));
    else if (session.state !== stopAs) await releaseLockedSession(tx, session, stopAs);
  });
}

const queuedBy = prepared((db) =>
  db
    .select({ place: count() })
    .from(sessions)
    .where(and(isQueued, isNull(sessions.awaitedBuild), lte(sessions.queuedAt, given("at")))),
);

/** A queued session's place in line, from 1. */
export async function queuePlace(db: Db, { queuedAt }: Session): Promise<number> {
  return Math.max(1, only(await queuedBy(db, { at: queuedAt.toISOString() })).place);
}

/** Leaves a locked session with no worker, in the given state unless a stop was asked for. */
export async function releaseLockedSession(
  tx: Db,
  session: SessionRow,
  wanted: UnheldState,
  reason?: string,
): Promise<void> {
  const writer = { sessionId: session.id };
  const state = await nextState(tx, session, wanted);
  await endOpenTurns(tx, writer, state === "queued" ? ["running"] : ["running", "queued"]);
  for (const running of session.runningCommands ?? []) {
    await append(tx, writer, {
      type: "command.finished",
      data: { actor: "student", ...running, exitCode: null, cutShort: true },
    });
  }
  await tx
    .update(sessions)
    .set({
      state,
      worker: null,
      containerId: null,
      machines: null,
      places: 1,
      awaitedBuild: null,
      stopAs: null,
      runningCommands: null,
      epoch: session.epoch + 1,
      // Whoever loses a sandbox keeps their old place, ahead of those who came since.
      queuedAt: session.worker ? session.queuedAt : NOW,
    })
    .where(heldBy(writer));
  await append(tx, writer, { type: "session.state", data: { state, reason } });
}

async function nextState(tx: Db, session: SessionRow, wanted: UnheldState): Promise<UnheldState> {
  if (wanted === "ended") return wanted;
  if (session.stopAs) return session.stopAs;
  // A message can arrive just as a sandbox is suspended. The session then queues for a new one.
  const waiting = and(eq(turns.sessionId, session.id), eq(turns.state, "queued"));
  return session.state === "ready" && (await tx.$count(turns, waiting)) > 0 ? "queued" : wanted;
}
