import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createUser, readSavedModel, saveModel } from "@shellyard/db";
import { applyChange, settingsInForce } from "@shellyard/models";
import { readSettings } from "@shellyard/protocol";
import { allRows } from "@shellyard/testing/contents";
import { createEmptyDatabase, createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test, vi } from "vitest";
import { entryPoint } from "../host/checkout.ts";

// Each test starts the program several times.
vi.setConfig({ testTimeout: 180_000 });

const [source, target] = await Promise.all([createTestDatabase(), createEmptyDatabase()]);
const folder = mkdtempDisposableSync(join(tmpdir(), "shellyard-backup-"));
afterAll(() => Promise.all([source.drop(), target.drop(), folder.remove()]));

const there = { DATABASE_URL: source.url, SHELLYARD_SECRET: "s".repeat(32) };
const here = { DATABASE_URL: target.url, SHELLYARD_SECRET: "t".repeat(32) };
const { id: actorId } = await createUser(source.db, { login: "ada", name: "Ada" });
const choice = { baseUrl: "http://127.0.0.1:9/v1", model: "m", toolMode: "auto", apiKey: "a key" };
await saveModel(source.db, applyChange(readSettings(there), undefined, choice), { actorId });

function shellyard(settings, args, input) {
  const env = { SHELLYARD_DATA: join(folder.path, "data"), ...settings };
  const command = [entryPoint("cli"), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    env,
    input,
    cwd: folder.path,
  });
  return { status, stdout, said: `${stdout}${stderr}` };
}
const failure = (words) => ({ status: 1, said: expect.stringContaining(words) });

test("a backup is a private file, and the model's key opens under the new lab's secret", async () => {
  const { file } = JSON.parse(shellyard(there, ["backup", "--json"]).stdout);
  expect(readdirSync(folder.path)).toEqual([expect.stringMatching(/^shellyard-.*Z\.backup$/)]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(shellyard(there, ["backup", file])).toMatchObject(failure("add --force"));

  expect(shellyard(here, ["restore", file]).status).toBe(0);
  expect(settingsInForce(readSettings(here), await readSavedModel(target.db)).apiKey).toBe("a key");

  const before = await allRows(target.db);
  writeFileSync(file, readFileSync(file).subarray(0, -1));
  expect(shellyard(here, ["restore", "--force", file])).toMatchObject(
    failure("The backup is damaged: it is cut short. Nothing was changed."),
  );
  expect(await allRows(target.db)).toEqual(before);
});

test("it goes through a pipe, and without its secrets says what must be entered again", () => {
  const { stdout } = shellyard(there, ["backup", "--no-secrets", "-"]);
  expect(String(gunzipSync(stdout))).not.toContain(there.SHELLYARD_SECRET);
  expect(shellyard(here, ["restore", "--force", "-"], stdout)).toMatchObject({
    status: 0,
    said: expect.stringContaining("Enter it on the Model page"),
  });
});

test("a folder with no lab is named, and not backed up as an empty one", () => {
  expect(shellyard({}, ["backup"])).toMatchObject(failure(`There is no lab in ${folder.path}`));
});
