import { randomUUID } from "node:crypto";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import * as q from "../../index.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

async function workspace() {
  const lease = await createHeldSession(db);
  const { workspaceId } = await q.findSession(db, lease.sessionId);
  return {
    lease,
    workspaceId,
    save: (...hashes) =>
      q.saveSnapshot(db, lease, {
        manifest: hashes,
        hashes,
        blobs: new Map(hashes.map((hash) => [hash, Buffer.from(`\0${hash}`)])),
      }),
    stored: async (...hashes) =>
      [...(await q.readBlobs(db, { workspaceId, hashes })).keys()].sort(),
    async change(command, beforeId, afterId) {
      const change = { commandId: randomUUID(), command };
      await q.beginChange(db, lease, { ...change, beforeId, outset: {} });
      if (afterId) await q.recordChange(db, lease, { ...change, afterId, paths: [], unsure: [] });
      return change.commandId;
    },
  };
}

test("the last snapshot comes back with its bytes", async () => {
  const { workspaceId, save } = await workspace();
  await save("a");
  await save("a", "b");
  const blobs = await q.readBlobs(db, await q.currentSnapshot(db, workspaceId));
  expect(Object.fromEntries(blobs)).toEqual({ a: Buffer.from("\0a"), b: Buffer.from("\0b") });
});

test("pruning keeps the current files, those that undo needs, and other workspaces", async () => {
  const other = await workspace();
  await other.save("stale");
  await other.save();
  const { lease, save, stored, change } = await workspace();
  await save("stale");
  const moved = await change("mv", await save("before"), await save("after"));
  await q.setReversal(db, lease, moved, { fromId: await save("undoing"), paths: [], unsure: [] });
  await change("rm", await save("open"));
  const held = await save("held");
  await save("current");
  await q.pruneSnapshots(db, lease, [held]);
  const needed = ["after", "before", "current", "held", "open", "undoing"];
  expect(await stored("stale", ...needed)).toEqual(needed);
  expect(await other.stored("stale")).toEqual(["stale"]);
});

test("changes are undone newest first and redone oldest first, to a bounded depth", async () => {
  const { lease, workspaceId, save, change } = await workspace();
  const id = await save();
  for (let i = 0; i <= q.UNDO_DEPTH; i++) await change(`${i}`, id, id);
  const reverseAll = async (undone) => {
    const last = await q.lastChange(db, workspaceId, { undone });
    if (!last) return [];
    await q.recordReversal(db, lease, last, { fromId: id, paths: [], unsure: [], kept: [] });
    return [Number(last.command), ...(await reverseAll(undone))];
  };
  const oldestFirst = Array.from({ length: q.UNDO_DEPTH }, (_, i) => i + 1);
  expect(await reverseAll(false)).toEqual(oldestFirst.toReversed());
  expect(await reverseAll(true)).toEqual(oldestFirst);
});
