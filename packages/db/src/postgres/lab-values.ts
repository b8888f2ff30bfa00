import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { labValues } from "../schema/lab.ts";
import type { Db } from "./connection.ts";
import { given, prepared } from "./prepared.ts";

const byKey = prepared((db) =>
  db
    .select()
    .from(labValues)
    .where(eq(labValues.key, given("key"))),
);

export async function readLabValue(db: Db, key: string): Promise<unknown> {
  const [row] = await byKey(db, { key });
  return row?.value;
}

export async function writeLabValue(db: Db, key: string, value: object): Promise<void> {
  await db
    .insert(labValues)
    .values({ key, value })
    .onConflictDoUpdate({ target: labValues.key, set: { value } });
}

/** Tells this lab's containers and Redis keys from those of others on the same machines. */
export function labId(db: Db): Promise<string> {
  return drawnOnce(db, "id", `lab${randomBytes(6).toString("hex")}`);
}

/** The secret from which students' seeds are derived. */
export function seedKey(db: Db): Promise<string> {
  return drawnOnce(db, "seed-key", randomBytes(32).toString("hex"));
}

async function drawnOnce(db: Db, key: string, value: string): Promise<string> {
  const stored = await readLabValue(db, key);
  if (stored !== undefined) return String(stored);
  await db.insert(labValues).values({ key, value }).onConflictDoNothing();
  return String(await readLabValue(db, key));
}
