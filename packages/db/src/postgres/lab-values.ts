import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { labValues } from "../schema/lab.ts";
import type { Db } from "./connection.ts";

export async function readLabValue(db: Db, key: string): Promise<unknown> {
  const [row] = await db.select().from(labValues).where(eq(labValues.key, key));
  return row?.value;
}

export async function writeLabValue(db: Db, key: string, value: object): Promise<void> {
  await db
    .insert(labValues)
    .values({ key, value })
    .onConflictDoUpdate({ target: labValues.key, set: { value } });
}

/** Tells this lab's containers and Redis keys from those of others on the same machines. */
export async function labId(db: Db): Promise<string> {
  const value = `lab${randomBytes(6).toString("hex")}`;
  await db.insert(labValues).values({ key: "id", value }).onConflictDoNothing();
  return String(await readLabValue(db, "id"));
}
