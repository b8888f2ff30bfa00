import { randomUUID } from "node:crypto";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import * as q from "../index.ts";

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
    change: (command, beforeId, afterId) =>
      q.recordChange(
        db,
        lease,
        { commandId: randomUUID(), command, paths: [] },
        { beforeId, afterId },
      ),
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
  await change("mv", await save("before"), await save("after"));
  const held = await save("held");
  await save("current");
  await q.pruneSnapshots(db, lease, [held]);
  expect(await stored("stale", "before", "after", "held", "current")).toEqual([
    "after",
    "before",
    "current",
    "held",
  ]);
  expect(await other.stored("stale")).toEqual(["stale"]);
});

test("changes are undone newest first, to a bounded depth", async () => {
  const { lease, workspaceId, save, change } = await workspace();
  const id = await save();
  for (let i = 0; i <= q.UNDO_DEPTH; i++) await change(`${i}`, id, id);
  const undone = [];
  for (
    let last = await q.lastChange(db, workspaceId);
    last;
    last = await q.lastChange(db, workspaceId)
  ) {
    undone.push(Number(last.command));
    await q.recordUndo(db, lease, { commandId: last.commandId, command: last.command, paths: [] });
  }
  expect(undone).toEqual(Array.from({ length: q.UNDO_DEPTH }, (_, i) => q.UNDO_DEPTH - i));
});
