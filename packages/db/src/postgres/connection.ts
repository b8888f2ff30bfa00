import { fileURLToPath } from "node:url";
import type { PgDatabase } from "drizzle-orm/pg-core";
import { drizzle, type PostgresJsQueryResultHKT } from "drizzle-orm/postgres-js";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";

/** The database, or a transaction in it: every query takes either. */
export type Db = PgDatabase<PostgresJsQueryResultHKT>;

export interface Connection {
  db: Db;
  close(): Promise<void>;
}

export const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));
export const MIGRATION_LOCK = 0x5e11_7a2d;

/** How the `application_name` of an API's or a worker's connection begins. */
export const APPLICATION = "shellyard";

interface ConnectOptions {
  poolSize?: number;
  /** Which API or worker this is. If it stalls in a transaction, a worker ends that. */
  process?: string;
}

export function connect(url: string, { poolSize = 10, process }: ConnectOptions = {}): Connection {
  const client = postgres(url, {
    max: poolSize,
    connect_timeout: 10,
    // In seconds. The driver's own grows to 20, which is longer than a worker's lease.
    backoff: (attempt) => Math.min(attempt / 10, 1),
    connection: process ? { application_name: `${APPLICATION} ${process}` } : {},
    onnotice: () => {},
  });
  return { db: drizzle(client, { casing: "snake_case" }), close: () => client.end({ timeout: 5 }) };
}

/** Brings the schema up to date. Safe to call from several processes at once. */
export async function migrate(url: string): Promise<void> {
  // One connection, so that the lock covers the migrator and goes when it closes.
  const { db, close } = connect(url, { poolSize: 1 });
  try {
    await db.execute(`select pg_advisory_lock(${MIGRATION_LOCK})`);
    await applyMigrations(db, { migrationsFolder: MIGRATIONS });
  } finally {
    await close();
  }
}
