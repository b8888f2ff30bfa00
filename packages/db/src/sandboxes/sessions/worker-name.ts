import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { APPLICATION, type Db } from "../../postgres/connection.ts";
import { findWorker } from "./workers.ts";

/** Three of a worker's heartbeats. */
const WATCH_MS = 3_000;
const POLL_MS = 100;

/**
 * Whether a worker is at work under this name. A lease outlasts a killed worker, and a connection
 * outlasts a host that lost power, so only a renewal proves it. Ask before connecting as `name`.
 */
export async function isWorkerNameInUse(db: Db, name: string): Promise<boolean> {
  const before = await findWorker(db, name);
  if (!before) return false;
  const deadline = performance.now() + WATCH_MS;
  while (performance.now() < deadline && (await isConnected(db, name))) {
    await sleep(POLL_MS);
    const now = await findWorker(db, name);
    if (!now || now.draining) return false;
    if (now.expiresAt > before.expiresAt) return true;
  }
  return false;
}

async function isConnected(db: Db, name: string): Promise<boolean> {
  // The cast cuts a long name short, as Postgres did.
  const connections = await db.execute(sql`
    select from pg_stat_activity
    where datname = current_database()
      and application_name = ${`${APPLICATION} worker ${name}`}::text::name`);
  return connections.length > 0;
}
