import type { SessionState } from "@shellyard/protocol";
import { count, ne, sql } from "drizzle-orm";
import { NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { sessions, turns } from "../schema/sessions.ts";

export interface LabActivity {
  /** The sessions that have not ended. `seconds` is since the first of them joined the queue. */
  sessions: { state: SessionState; count: number; seconds: number }[];
  /** The turns that have not ended. */
  turns: { state: string; count: number }[];
}

export async function labActivity(db: Db): Promise<LabActivity> {
  const seconds = sql`extract(epoch from ${NOW} - min(${sessions.queuedAt}))`.mapWith(Number);
  return {
    sessions: await db
      .select({ state: sessions.state, count: count(), seconds })
      .from(sessions)
      .where(ne(sessions.state, "ended"))
      .groupBy(sessions.state),
    turns: await db
      .select({ state: turns.state, count: count() })
      .from(turns)
      .where(ne(turns.state, "ended"))
      .groupBy(turns.state),
  };
}
