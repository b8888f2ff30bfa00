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

const MIGRATIONS = fileURLToPath(new URL("../migrations", import.meta.url));
const MIGRATION_LOCK = 0x5e11_7a2d;

export function connect(url: string, { poolSize = 10 } = {}): Connection {
  const client = postgres(url, { max: poolSize, connect_timeout: 10, onnotice: () => {} });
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
