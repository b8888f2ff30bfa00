import type { LabStatus } from "@shellyard/protocol";
import { asc, count, eq, sql } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { alive } from "../sandboxes/sessions/workers.ts";
import { sessions, workers } from "../schema/sessions.ts";

/** The live workers with the sessions that each holds, and how many sessions wait for one. */
export async function labLoad(db: Db): Promise<Pick<LabStatus, "workers" | "queued">> {
  const { name, capacity, warm, landlock } = workers;
  const draining = sql<boolean>`${workers.draining} or ${workers.drainAsked}`;
  const [live, queued] = await Promise.all([
    db
      .select({ name, capacity, warm, draining, landlock, sessions: count(sessions.id) })
      .from(workers)
      .leftJoin(sessions, eq(sessions.worker, name))
      .where(alive)
      .groupBy(name)
      .orderBy(asc(name)),
    db.$count(sessions, eq(sessions.state, "queued")),
  ]);
  return { workers: live, queued };
}
