// The collections that wait, as workers find them and take turns at them.

import { and, asc, between, eq, gt, inArray, isNull, lt, lte, ne, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { inSeconds, NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { requestStop, type Session } from "../../sandboxes/sessions/sessions.ts";
import { variants } from "../../schema/assignments.ts";
import { collections, sittings } from "../../schema/exams.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";

export type Collection = typeof collections.$inferSelect;

/** Time for a save that began just before the deadline to be stored, and for sessions to be ended. */
const SETTLE_SECONDS = 2;

/** A literal and not a parameter, so that the partial index is used. */
const waiting = sql`not ${collections.done}`;

/** This collection, unless it is done or its deadline has moved since it was read. */
export function stillWaiting({ workspaceId, at }: Pick<Collection, "workspaceId" | "at">) {
  return and(eq(collections.workspaceId, workspaceId), eq(collections.at, at), waiting);
}

/** Takes, for some seconds, the oldest collection that is due and that no worker is on. */
export async function claimCollection(db: Db, seconds: number): Promise<Collection | undefined> {
  const unclaimed = or(isNull(collections.claimedUntil), lte(collections.claimedUntil, NOW));
  const oldest = db
    .select({ id: collections.workspaceId })
    .from(collections)
    .innerJoin(variants, eq(variants.workspaceId, collections.workspaceId))
    .where(and(waiting, lt(collections.at, inSeconds(-SETTLE_SECONDS)), unclaimed))
    // Work on one exercise comes together, since it can share a container for its set-up.
    .orderBy(asc(collections.at), asc(variants.versionId))
    .limit(1)
    .for("update", { of: collections, skipLocked: true });
  const [collection] = await db
    .update(collections)
    .set({ claimedUntil: inSeconds(seconds), tries: sql`${collections.tries} + 1` })
    .where(eq(collections.workspaceId, oldest))
    .returning();
  return collection;
}

/** Keeps others off a collection for some seconds. With none, any worker may take it at once. */
export async function holdCollection(db: Db, which: Collection, seconds: number): Promise<void> {
  await db
    .update(collections)
    .set({ claimedUntil: inSeconds(seconds) })
    .where(stillWaiting(which));
}

/** A worker's sessions whose deadline comes within some seconds. */
export function sessionsNearDeadline(
  db: Db,
  worker: string,
  seconds: number,
): Promise<{ sessionId: string; at: Date }[]> {
  return db
    .select({ sessionId: sessions.id, at: collections.at })
    .from(collections)
    .innerJoin(sessions, eq(sessions.workspaceId, collections.workspaceId))
    .where(
      and(waiting, between(collections.at, NOW, inSeconds(seconds)), eq(sessions.worker, worker)),
    );
}

/** Whether a workspace is to be collected at a time that is still to come. */
export async function isBeforeDeadline(db: Db, workspaceId: string): Promise<boolean> {
  const toCome = and(eq(collections.workspaceId, workspaceId), gt(collections.at, NOW));
  return (await db.$count(collections, toCome)) > 0;
}

/** Keeps what a snapshot cannot hold, for the collection that waits on a workspace. */
export async function keepLiveState(db: Db, workspaceId: string, live: unknown): Promise<void> {
  await db
    .update(collections)
    .set({ live })
    .where(and(eq(collections.workspaceId, workspaceId), waiting));
}

/** The sessions in which a student has an assignment open. */
export function sessionsOnAssignment(
  db: Db,
  { assignmentId, userId }: { assignmentId: string; userId: string },
): Promise<Pick<Session, "id" | "state" | "workspaceId">[]> {
  const theirs = db
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(and(eq(workspaces.userId, userId), eq(workspaces.assignmentId, assignmentId)));
  return db
    .select({ id: sessions.id, state: sessions.state, workspaceId: sessions.workspaceId })
    .from(sessions)
    .where(and(inArray(sessions.workspaceId, theirs), ne(sessions.state, "ended")));
}

/** Ends the sessions of students whose time is up, and returns their ids. */
export async function endSessionsOutOfTime(db: Db): Promise<string[]> {
  // All of the sitting's, since a step that was given up has been collected already.
  const ofSitting = alias(workspaces, "of_sitting");
  const over = await db
    .selectDistinct({ id: sessions.id })
    .from(collections)
    .innerJoin(workspaces, eq(workspaces.id, collections.workspaceId))
    .innerJoin(
      sittings,
      and(
        eq(sittings.assignmentId, workspaces.assignmentId),
        eq(sittings.userId, workspaces.userId),
      ),
    )
    .innerJoin(
      ofSitting,
      and(eq(ofSitting.assignmentId, sittings.assignmentId), eq(ofSitting.userId, sittings.userId)),
    )
    .innerJoin(sessions, eq(sessions.workspaceId, ofSitting.id))
    .where(
      and(
        waiting,
        lte(collections.at, NOW),
        lte(sittings.endsAt, NOW),
        sql`${sessions.state} <> 'ended' and ${sessions.stopAs} is distinct from 'ended'`,
      ),
    );
  for (const { id } of over) await requestStop(db, id, "ended");
  return over.map(({ id }) => id);
}
