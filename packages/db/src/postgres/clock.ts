import { type SQL, sql } from "drizzle-orm";

/**
 * Postgres's time, rounded to the millisecond as stored times are. Compare them with this: half of
 * those that are stored as `now()` are rounded up, and so lie ahead of a bare `now()` for a moment.
 */
export const NOW = sql`now()::timestamptz(3)`;

export function inSeconds(seconds: number | SQL): SQL {
  return sql`(now() + make_interval(secs => ${seconds}))::timestamptz(3)`;
}
