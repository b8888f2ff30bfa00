import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import { asciicast, findSession, listRecordings } from "@shellyard/db";
import { LIMITS } from "@shellyard/protocol";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import { Recorder } from "./recorder.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

test("a full recording is followed by another, which begins with the screen and misses nothing", async () => {
  const lease = await createHeldSession(db);
  const session = await findSession(db, lease.sessionId);
  const terminal = Object.assign(new EventEmitter(), {
    number: 1,
    size: { cols: 80, rows: 24 },
    screen: async () => ({ bytes: Buffer.from("the screen") }),
  });
  const sandbox = { terminals: { each: (visit) => visit(terminal) } };
  const context = { services: { db }, session, journal: { lease }, sandbox };
  const recorder = new Recorder(context, AbortSignal.abort());

  const page = Buffer.alloc(LIMITS.recordingBytes / 80, "~");
  for (let i = 0; i < 82; i++) {
    terminal.emit("output", page);
    terminal.emit("command", { command: `cat page${i}` });
    await setImmediate();
    await recorder.save();
  }

  const { items } = await listRecordings(db, session, { limit: 10 });
  const casts = [];
  for (const item of items) casts.push((await Array.fromAsync(asciicast(db, item))).join(""));
  expect(casts).toHaveLength(2);
  expect(casts[0]).toMatch(/^[^\n]*\n\[0,"o","the screen.*"m","cat page81"/s);
  expect(casts.join("").replace(/[^~]+/g, "")).toHaveLength(82 * page.length);
  expect(items[0].commands + items[1].commands).toBe(82);
});
