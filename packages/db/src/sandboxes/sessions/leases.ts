import {
  type Environment,
  placesOf,
  type SessionEvent,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";
import { machinesViewOf } from "@shellyard/rules";
import { and, asc, eq, isNotNull, lte, notExists, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, prepared } from "../../postgres/prepared.ts";
import { sessions, workers } from "../../schema/sessions.ts";
import { endOpenTurns } from "./interruptions.ts";
import { append, heldBy, heldByGiven, type Lease, lockSession } from "./log.ts";
import { isQueued, releaseLockedSession, type UnheldState } from "./sessions.ts";
import { alive } from "./workers.ts";

const claimNext = prepared((db) => {
  const next = db
    .select({ id: sessions.id })
    .from(sessions)
    .where(
      and(
        isQueued,
        sql`coalesce(${sessions.awaitedBuild}, '') <> all(string_to_array(${given("building")}, ' '))`,
      ),
    )
    .orderBy(asc(sessions.queuedAt))
    .limit(1)
    .for("no key update", { skipLocked: true });
  return db
    .update(sessions)
    .set({
      state: "starting",
      worker: givenAsIs("worker"),
      awaitedBuild: null,
      epoch: sql`${sessions.epoch} + 1`,
    })
    .where(and(eq(sessions.id, next), lte(sessions.places, given("places"))))
    .returning({ sessionId: sessions.id, epoch: sessions.epoch });
});

/** The capacity that a worker has free for a new session. */
interface Offer {
  places?: number | undefined;
  /** The keys of the builds that it has yet to finish. */
  building?: string[];
}

const ANY_PLACES = 2 ** 31 - 1;

/**
 * Takes the session that has waited longest, passing over those that wait for this worker's builds.
 * If that one does not fit it takes none, or a large one could wait for ever.
 */
export function claimNextSession(
  db: Db,
  worker: string,
  { places = ANY_PLACES, building = [] }: Offer = {},
): Promise<Lease | undefined> {
  return db.transaction(async (tx) => {
    const [lease] = await claimNext(tx, { worker, places, building: building.join(" ") });
    if (!lease) return undefined;
    await append(tx, lease, { type: "session.state", data: { state: "starting" } });
    return lease;
  });
}

/** Takes a session over from this worker's previous process, whose lease then stops working. */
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
    .set({
      state: "ready",
      containerId: givenAsIs("containerId"),
      places: givenAsIs("places"),
      machines: sql`${given("machines")}::text::jsonb`,
    })
    .where(heldByGiven),
);

export function markReady(
  db: Db,
  lease: Lease,
  containerId: string,
  environment: Environment = SHIPPED_ENVIRONMENTS.base,
): Promise<SessionEvent> {
  const machines = JSON.stringify(machinesViewOf(environment));
  return db.transaction(async (tx) => {
    const [event] = await Promise.all([
      append(tx, lease, { type: "session.state", data: { state: "ready" } }),
      setReady(tx, { ...lease, containerId, machines, places: placesOf(environment) }),
    ]);
    return event;
  });
}

export function releaseSession(
  db: Db,
  lease: Lease,
  state: UnheldState,
  reason?: string,
): Promise<void> {
  return db.transaction(async (tx) =>
    releaseLockedSession(tx, await lockSession(tx, lease), state, reason),
  );
}

/** Gives a session its place in the queue back, until a worker has what it needs. */
export function deferSession(
  db: Db,
  lease: Lease,
  needs: { places: number; awaitedBuild?: string },
  reason: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await releaseLockedSession(tx, await lockSession(tx, lease), "queued", reason);
    await tx
      .update(sessions)
      .set(needs)
      .where(and(eq(sessions.id, lease.sessionId), isQueued));
  });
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
    for (const orphan of orphans) await releaseLockedSession(tx, orphan, "queued", reason);
    return orphans.map((orphan) => orphan.id);
  });
}
