import { randomUUID } from "node:crypto";
import { registerWorker, releaseSession } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { drain, list, resume } from "./workers.ts";

const { db, url, drop } = await createTestDatabase();
afterAll(async () => {
  vi.unstubAllEnvs();
  await drop();
});
vi.stubEnv("DATABASE_URL", url);
beforeEach(async () => {
  await db.execute("update sessions set state = 'ended', worker = null");
  await db.execute("delete from workers");
});

const start = (name, { capacity = 2, seconds = 600 } = {}) =>
  registerWorker(
    db,
    { name, life: randomUUID(), capacity, draining: false, landlock: null },
    seconds,
  );

test("the list gives each worker's state and load", async () => {
  await start("busy");
  await start("engine-away", { capacity: 0 });
  await start("gone", { seconds: -1 });
  await createHeldSession(db, "busy");
  expect((await list({})).split("\n")).toEqual([
    "WORKER       SESSIONS     STATE",
    "busy         1 of 2       up",
    "engine-away  0 of 0       no-engine",
    "gone         0 of 2       stopped",
    "",
    "Queued: 0",
  ]);
  expect(JSON.parse((await list({ json: true })).split("\n")[0])).toEqual({
    name: "busy",
    state: "up",
    sessions: 1,
    places: 1,
    capacity: 2,
    drainAsked: false,
  });
});

test("a drain lasts through a restart, until the worker is resumed", async () => {
  await start("old");
  expect(await drain("old", {})).toContain("old is drained");
  await start("old");
  expect(JSON.parse(await list({ json: true })).state).toBe("drained");
  expect(await resume("old", {})).toBe("old takes students again.");
});

test("a drain says when the students have nowhere to go", async () => {
  await start("old");
  await createHeldSession(db, "old");
  expect(await drain("old", {})).toContain("lack room");
  await start("new");
  expect(await drain("old", {})).toBe("old is draining. Sessions left: 1.");
});

test("with --wait, a drain returns when the last session has left", async () => {
  await start("old");
  const lease = await createHeldSession(db, "old");
  const drained = drain("old", { wait: true, json: true });
  await expect.poll(() => list({})).toContain("draining");
  await releaseSession(db, lease, "suspended");
  expect(JSON.parse(await drained)).toMatchObject({ state: "drained", sessions: 0 });
});

test("an unknown name is named as the fault", async () => {
  await expect(drain("nobody", {})).rejects.toThrow('No worker is named "nobody"');
});
