import { and, asc, eq, isNotNull, notExists } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { sessions, workers } from "../schema/sessions.ts";
import { endOpenTurns } from "./interruptions.ts";
import { append, heldBy, type Lease, lockSession } from "./log.ts";
import { letGo, type UnheldState } from "./sessions.ts";
import { alive } from "./workers.ts";

/** Takes the session that has waited longest, if any waits. */
export function claimNextSession(db: Db, worker: string): Promise<Lease | undefined> {
  return db.transaction(async (tx) => {
    const [next] = await tx
      .select()
      .from(sessions)
      .where(eq(sessions.state, "queued"))
      .orderBy(asc(sessions.queuedAt))
      .limit(1)
      .for("no key update", { skipLocked: true });
    if (!next) return undefined;
    const lease = { sessionId: next.id, epoch: next.epoch + 1 };
    await tx
      .update(sessions)
      .set({ state: "starting", worker, epoch: lease.epoch })
      .where(eq(sessions.id, next.id));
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

export function markReady(db: Db, lease: Lease, containerId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await append(tx, lease, { type: "session.state", data: { state: "ready" } });
    await tx.update(sessions).set({ state: "ready", containerId }).where(heldBy(lease));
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
