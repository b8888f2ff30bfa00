import {
  endStalledTransactions,
  registerWorker,
  renewWorker,
  requeueOrphans,
  type WorkerReport,
} from "@shellyard/db";
import { repeat } from "../services/repeat.ts";
import type { Services } from "../services/services.ts";
import { OutageGrace } from "./outage-grace.ts";

/** How long a silent worker keeps its sessions, which is how long it has to restart. */
const LEASE_SECONDS = 15;
/** Less than a lease, so that a frozen worker's locks are gone when its sessions are due to move. */
const STALL_SECONDS = 10;
const BEAT_MS = 1_000;

/**
 * Keeps this worker's lease, and frees the sessions of workers that have not kept theirs. The
 * returned function gives the lease up.
 */
export async function startHeartbeat(
  { leaseDb: db, bus, report }: Services,
  describe: () => WorkerReport,
): Promise<() => Promise<void>> {
  await registerWorker(db, describe(), LEASE_SECONDS);
  const grace = new OutageGrace(LEASE_SECONDS * 1_000, performance.now());
  const beat = async (): Promise<void> => {
    if (!(await renewWorker(db, describe(), LEASE_SECONDS))) return;
    const mayEvict = grace.mayEvictAfterRenewal(performance.now());
    await endStalledTransactions(db, STALL_SECONDS);
    const orphans = mayEvict ? await requeueOrphans(db) : [];
    for (const id of orphans) bus.news.publish(id, { kind: "logged" });
  };

  const beating = new AbortController();
  const beats = repeat(BEAT_MS, beating.signal, beat, report);
  return async () => {
    beating.abort();
    await beats;
    await renewWorker(db, describe(), 0).catch(report);
  };
}
