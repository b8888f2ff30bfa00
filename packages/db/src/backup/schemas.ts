import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import type { TransactionSql } from "postgres";
import { MIGRATIONS } from "../postgres/connection.ts";

/** The schema as some migration left it. */
export interface Schema {
  /** The last migration's name, such as `0003_text_search`. */
  migration: string;
  /** How many migrations make it. */
  steps: number;
  tables: string[];
}

interface JournalEntry {
  tag: string;
  when: number;
}

function readMeta<Content>(name: string): Content {
  return JSON.parse(readFileSync(join(MIGRATIONS, "meta", name), "utf8"));
}

/** One of this release's schemas, present or past. */
export function findSchema(fits: (entry: JournalEntry) => boolean): Schema | undefined {
  const { entries } = readMeta<{ entries: JournalEntry[] }>("_journal.json");
  const last = entries.findLast(fits);
  if (!last) return undefined;
  const snapshot = `${last.tag.split("_")[0]}_snapshot.json`;
  const { tables } = readMeta<{ tables: Record<string, { name: string }> }>(snapshot);
  return {
    migration: last.tag,
    steps: entries.indexOf(last) + 1,
    tables: Object.values(tables).map(({ name }) => name),
  };
}

/** The database's schema: `none` if it has never been migrated, `newer` if by a later release. */
export async function schemaOf(tx: TransactionSql): Promise<Schema | "none" | "newer"> {
  const [log] = await tx`select to_regclass('drizzle.__drizzle_migrations') as name`;
  if (!log?.name) return "none";
  const [last] = await tx`select max(created_at) as at from drizzle.__drizzle_migrations`;
  if (!last?.at) return "none";
  return findSchema(({ when }) => when === Number(last.at)) ?? "newer";
}

/** The lab's tables, and any that someone else has put beside them. */
export async function listTables(tx: TransactionSql): Promise<string[]> {
  const rows = await tx`select tablename from pg_tables where schemaname = 'public' order by 1`;
  return rows.map((row) => row.tablename);
}

/**
 * Applies a range of the migrations, and records them as drizzle's migrator does. That one cannot
 * stop half way, or join a transaction.
 */
export async function applySteps(tx: TransactionSql, from: number, to?: number): Promise<void> {
  await tx`create schema if not exists drizzle`;
  await tx`create table if not exists drizzle.__drizzle_migrations (
    id serial primary key, hash text not null, created_at bigint)`;
  for (const step of readMigrationFiles({ migrationsFolder: MIGRATIONS }).slice(from, to)) {
    for (const statement of step.sql) await tx.unsafe(statement);
    await tx`insert into drizzle.__drizzle_migrations (hash, created_at)
      values (${step.hash}, ${step.folderMillis})`;
  }
}
