import { randomBytes } from "node:crypto";
import { connect, type Db, migrate } from "@shellyard/db";
import { service } from "./services.ts";

export interface TestDatabase {
  db: Db;
  url: string;
  drop(): Promise<void>;
}

/** A new, migrated database of the caller's own. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const database = await createEmptyDatabase();
  await migrate(database.url);
  return database;
}

export async function createEmptyDatabase(): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString("hex")}`;
  await administer(`create database ${name}`);
  const url = new URL(service("DATABASE_URL"));
  url.pathname = name;
  const { db, close } = connect(url.href, { poolSize: 5 });
  return {
    db,
    url: url.href,
    async drop() {
      await close();
      await administer(`drop database ${name} with (force)`);
    },
  };
}

async function administer(statement: string): Promise<void> {
  const { db, close } = connect(service("DATABASE_URL"), { poolSize: 1 });
  try {
    await db.execute(statement);
  } finally {
    await close();
  }
}
