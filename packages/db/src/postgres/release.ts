import { readMigrationFiles } from "drizzle-orm/migrator";
import { type Db, MIGRATIONS } from "./connection.ts";
import { readLabValue, writeLabValue } from "./lab-values.ts";

const KEY = "release";

/** Notes which release set the lab up, for workers on other hosts to compare with their own. */
export function recordRelease(db: Db, version: string): Promise<void> {
  return writeLabValue(db, KEY, { version });
}

export async function recordedRelease(db: Db): Promise<string | undefined> {
  return Object(await readLabValue(db, KEY)).version;
}

/** How the database's schema stands to the one that this code needs. */
export async function compareSchema(db: Db): Promise<"none" | "older" | "same" | "newer"> {
  const [log] = await db.execute("select to_regclass('drizzle.__drizzle_migrations') as name");
  if (!log?.name) return "none";
  const [last] = await db.execute("select max(created_at) as at from drizzle.__drizzle_migrations");
  const applied = Number(last?.at);
  const needed = readMigrationFiles({ migrationsFolder: MIGRATIONS }).at(-1)?.folderMillis ?? 0;
  if (applied === needed) return "same";
  return applied < needed ? "older" : "newer";
}
