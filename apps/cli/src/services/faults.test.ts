import { randomBytes } from "node:crypto";
import { createEmptyDatabase } from "@shellyard/testing/database";
import { expect, onTestFinished, test } from "vitest";
import { postgresFault } from "./faults.ts";

test("a Postgres whose user cannot have pg_trgm is refused until an administrator adds it", async () => {
  const { db, url, drop } = await createEmptyDatabase();
  const guest = `guest_${randomBytes(8).toString("hex")}`;
  await db.execute(`create role ${guest} login password '${guest}'`);
  onTestFinished(() => db.execute(`drop role ${guest}`).finally(drop));
  const { href } = Object.assign(new URL(url), { username: guest, password: guest });

  expect(await postgresFault(url)).toBeUndefined();
  expect(await postgresFault(href)).toContain("CREATE EXTENSION pg_trgm");
  await db.execute("create extension pg_trgm");
  expect(await postgresFault(href)).toBeUndefined();
});
