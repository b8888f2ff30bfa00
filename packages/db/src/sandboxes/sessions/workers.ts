import { LabError } from "@shellyard/protocol";
import { and, asc, count, eq, gt, sql } from "drizzle-orm";
import { inSeconds, NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { sessions, workers } from "../../schema/sessions.ts";

type Worker = typeof workers.$inferSelect;
/** The state that a worker reports. */
export type WorkerReport = Omit<typeof workers.$inferInsert, "expiresAt" | "drainAsked">;

export interface WorkerStatus {
  name: string;
  state: "up" | "draining" | "drained" | "no-engine" | "stopped";
  sessions: number;
  /** How much of `capacity` its sessions take. */
  places: number;
  capacity: number;
  /** Whether it takes no students until it is resumed, even after a restart. */
  drainAsked: boolean;
}

// Leases are timed by the database's clock alone, so the workers' clocks need not agree.
export const alive = gt(workers.expiresAt, NOW);

/** Records a worker that has started, in place of any earlier process with the same name. */
export async function registerWorker(db: Db, worker: WorkerReport, seconds: number): Promise<void> {
  const set = { ...worker, expiresAt: inSeconds(seconds) };
  await db.insert(workers).values(set).onConflictDoUpdate({ target: workers.name, set });
}

/** Keeps all of a worker's leases for some seconds more. False if another has taken its name. */
export async function renewWorker(db: Db, worker: WorkerReport, seconds: number): Promise<boolean> {
  const renewed = await db
    .update(workers)
    .set({ ...worker, expiresAt: inSeconds(seconds) })
    .where(and(eq(workers.name, worker.name), eq(workers.life, worker.life)))
    .returning();
  return renewed.length > 0;
}

export async function findWorker(db: Db, name: string): Promise<Worker | undefined> {
  const [worker] = await db.select().from(workers).where(eq(workers.name, name));
  return worker;
}

/** Every worker that the lab has had, by name. */
export async function listWorkers(db: Db): Promise<WorkerStatus[]> {
  const { name, capacity, draining, drainAsked } = workers;
  const rows = await db
    .select({
      name,
      sessions: count(sessions.id),
      places: sql<number>`coalesce(sum(${sessions.places}), 0)::int`,
      capacity,
      drainAsked,
      draining,
      running: sql<boolean>`${alive}`,
    })
    .from(workers)
    .leftJoin(sessions, eq(sessions.worker, name))
    .groupBy(name)
    .orderBy(asc(name));
  return rows.map(({ running, draining, ...worker }) => {
    const as = (state: WorkerStatus["state"]): WorkerStatus => ({ ...worker, state });
    if (!running) return as("stopped");
    if (draining || worker.drainAsked) return as(worker.sessions > 0 ? "draining" : "drained");
    return as(worker.capacity > 0 ? "up" : "no-engine");
  });
}

/** The workers that can be given a session. */
export async function liveWorkers(db: Db): Promise<WorkerStatus[]> {
  return (await listWorkers(db)).filter(({ state }) => state === "up");
}

/** How many places the live workers have free, and how many sessions wait for one. */
export async function vacancies(db: Db): Promise<{ free: number; queued: number }> {
  const queued = await db.$count(sessions, eq(sessions.state, "queued"));
  // Read second, so that a session that is claimed meanwhile counts twice rather than not at all.
  const free = (await liveWorkers(db)).reduce(
    (sum, worker) => sum + Math.max(0, worker.capacity - worker.places),
    0,
  );
  return { free, queued };
}

/** Asks a worker to give up its students and take no more, or lets it take them again. */
export async function askToDrain(db: Db, name: string, drainAsked: boolean): Promise<void> {
  const asked = await db
    .update(workers)
    .set({ drainAsked })
    .where(eq(workers.name, name))
    .returning();
  if (asked.length > 0) return;
  throw new LabError("not_found", `No worker is named "${name}". See \`shellyard workers list\`.`);
}
