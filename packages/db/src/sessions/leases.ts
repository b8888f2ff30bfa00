import { and, asc, eq, isNotNull, notExists, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { givenAsIs, prepared } from "../prepared.ts";
import { sessions, workers } from "../schema/sessions.ts";
import { endOpenTurns } from "./interruptions.ts";
import { append, heldBy, heldByGiven, type Lease, lockSession } from "./log.ts";
import { isQueued, letGo, type UnheldState } from "./sessions.ts";
import { alive } from "./workers.ts";

const claimNext = prepared((db) => {
  const next = db
    .select({ id: sessions.id })
    .from(sessions)
    .where(isQueued)
    .orderBy(asc(sessions.queuedAt))
    .limit(1)
    .for("no key update", { skipLocked: true });
  return db
    .update(sessions)
    .set({ state: "starting", worker: givenAsIs("worker"), epoch: sql`${sessions.epoch} + 1` })
    .where(eq(sessions.id, next))
    .returning({ sessionId: sessions.id, epoch: sessions.epoch });
});

/** Takes the session that has waited longest, if any waits. */
export function claimNextSession(db: Db, worker: string): Promise<Lease | undefined> {
  return db.transaction(async (tx) => {
    const [lease] = await claimNext(tx, { worker });
    if (!lease) return undefined;
    await append(tx, lease, { type: "session.state", data: { state: "starting" } });
    return lease;
  });
}

/** Takes a session over from this worker's earlier life, which can write no more. */
export function reclaimSession(db: Db, earlier: Lease): Promise<Lease> {
  return db.transaction(async (tx) => {
    await lockSession(tx, earlier);
    await endOpenTurns(tx, earlier, ["running"]);
    const lease = { ...earlier, epoch: earlier.epoch + 1 };
    await tx.update(sessions).set({ epoch: lease.epoch }).where(heldBy(earlier));
    return lease;
  });
}

const setReady = prepared((db) =>
  db
    .update(sessions)
    .set({ state: "ready", containerId: givenAsIs("containerId") })
    .where(heldByGiven),
);

export function markReady(db: Db, lease: Lease, containerId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await append(tx, lease, { type: "session.state", data: { state: "ready" } });
    await setReady(tx, { ...lease, containerId });
  });
}

export function releaseSession(
  db: Db,
  lease: Lease,
  state: UnheldState,
  reason?: string,
): Promise<void> {
  return db.transaction(async (tx) => letGo(tx, await lockSession(tx, lease), state, reason));
}

export interface HeldSession extends Lease {
  containerId: string | null;
}

export function sessionsHeldBy(db: Db, worker: string): Promise<HeldSession[]> {
  return db
    .select({ sessionId: sessions.id, epoch: sessions.epoch, containerId: sessions.containerId })
    .from(sessions)
    .where(eq(sessions.worker, worker));
}

/** Queues again the sessions of workers that have gone silent, and returns their ids. */
export function requeueOrphans(db: Db): Promise<string[]> {
  return db.transaction(async (tx) => {
    const holder = tx
      .select()
      .from(workers)
      .where(and(eq(workers.name, sessions.worker), alive));
    const orphans = await tx
      .select()
      .from(sessions)
      .where(and(isNotNull(sessions.worker), notExists(holder)))
      .for("no key update", { skipLocked: true });
    const reason = "Your sandbox's machine stopped answering. You are being moved to another.";
    for (const orphan of orphans) await letGo(tx, orphan, "queued", reason);
    return orphans.map((orphan) => orphan.id);
  });
}
