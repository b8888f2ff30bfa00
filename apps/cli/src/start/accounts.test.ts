import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPassword } from "@shellyard/db";
import { readSettings } from "@shellyard/protocol";
import { createTestDatabase } from "@shellyard/testing/database";
import { expect, onTestFinished, test } from "vitest";
import { prepareDatabase } from "./accounts.ts";

test("a start with the demo turned off closes it, and asks for an administrator", async () => {
  const { db, url, drop } = await createTestDatabase();
  const folder = await mkdtemp(join(tmpdir(), "shellyard-"));
  onTestFinished(() => Promise.all([drop(), rm(folder, { recursive: true })]));
  const start = (env) => prepareDatabase(url, { folder, settings: readSettings(env) });
  const readAccounts = async () => JSON.parse(await readFile(join(folder, "demo-accounts.json")));

  await start({});
  const { login, password } = (await readAccounts()).administrator;
  expect(await start({ SHELLYARD_DEMO: "false" })).toContain("become the first administrator");
  expect(await checkPassword(db, login, password)).toBeUndefined();
  await expect(readAccounts()).rejects.toThrow("ENOENT");
});
