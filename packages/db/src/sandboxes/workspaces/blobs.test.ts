import { hash } from "node:crypto";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import * as q from "../../index.ts";
import { copyAllBlobs } from "./blobs.ts";
import { MAX_PIECE_BYTES } from "./pieces.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const noise = (outputLength, seed = "") =>
  hash("shake256", seed, { outputEncoding: "buffer", outputLength });
const LARGE = noise(1_000_000);

function snapshotOf(contents) {
  const blobs = new Map(contents.map((it) => [hash("sha256", it), Buffer.from(it)]));
  const manifest = [...blobs.keys()].map((sha256, index) => ({ path: `${index}`, sha256 }));
  return { manifest, blobs, hashes: [...blobs.keys()] };
}

/** Reads a snapshot, and expects it to hold just these contents. */
async function expectWhole(id, contents) {
  const { manifest, hashes } = snapshotOf(contents);
  const snapshot = await q.readSnapshot(db, id);
  expect(snapshot.manifest).toEqual(manifest);
  const read = [...(await q.readBlobs(db, snapshot)).values()].map((it) => hash("sha256", it));
  expect(read.sort()).toEqual(hashes.sort());
}

async function workspace() {
  const lease = await createHeldSession(db);
  const { workspaceId } = await q.findSession(db, lease.sessionId);
  const total = async (table, size) => {
    const query = `select sum(${size}) from ${table} where workspace_id = '${workspaceId}'`;
    return Number((await db.execute(query))[0].sum);
  };
  return {
    lease,
    workspaceId,
    save: (...contents) => q.saveSnapshot(db, lease, snapshotOf(contents)),
    pin: (contents, room = Infinity) => q.pinSnapshot(db, workspaceId, snapshotOf(contents), room),
    prune: () => q.pruneSnapshots(db, lease, []),
    stored: async () =>
      (await total("blobs", "length(bytes) + coalesce(length(pieces::text), 0)")) +
      (await total("snapshots", "length(concat(manifest, hashes))")),
  };
}

test("contents come back whole at every size, also when their pieces repeat", async () => {
  const { save, prune } = await workspace();
  const sizes = [0, 1, MAX_PIECE_BYTES, MAX_PIECE_BYTES + 1, 3 * MAX_PIECE_BYTES];
  const contents = [...sizes.map((n) => noise(n)), ...sizes.slice(1).map((n) => Buffer.alloc(n))];
  const id = await save(...contents);
  await prune();
  await expectWhole(id, contents);
});

test.each([
  ["a line at the end", [LARGE, Buffer.from("line\n")]],
  ["a line at the start", [Buffer.from("line\n"), LARGE]],
  ["a cut in the middle", [LARGE.subarray(0, 400_000), LARGE.subarray(400_100)]],
])("%s of a large file stores little, and pruning frees what it replaced", async (_, parts) => {
  const { save, prune, stored } = await workspace();
  await save(LARGE);
  const before = await stored();
  const changed = Buffer.concat(parts);
  const id = await save(changed);
  expect((await stored()) - before).toBeLessThan(LARGE.length / 10);
  await prune();
  await expectWhole(id, [changed]);
  const other = await workspace();
  await other.save(changed);
  expect(await stored()).toBe(await other.stored());
});

test("a large file that an earlier release stored whole is read, saved again and pruned", async () => {
  const { workspaceId, save, prune, stored } = await workspace();
  await db.execute(`insert into blobs (workspace_id, hash, bytes)
    values ('${workspaceId}', '${hash("sha256", LARGE)}', '\\x${LARGE.toString("hex")}')`);
  const id = await save(LARGE);
  await prune();
  await expectWhole(id, [LARGE]);
  expect(await stored()).toBeLessThan(LARGE.length + 1_000);
});

test("contents copied to another workspace outlive the one that they came from", async () => {
  const [from, to] = [await workspace(), await workspace()];
  await from.save(LARGE);
  await copyAllBlobs(db, from.workspaceId, to.workspaceId);
  await db.execute(`delete from workspaces where id = '${from.workspaceId}'`);
  const id = await q.saveSnapshot(db, to.lease, { ...snapshotOf([LARGE]), blobs: new Map() });
  await to.prune();
  await expectWhole(id, [LARGE]);
});

test("attempts share what has not changed, and each survives pruning", async () => {
  const { pin, prune, stored } = await workspace();
  const files = Array.from({ length: 3_000 }, (_, index) => `File ${index}`);
  await pin(files);
  const first = await stored();
  const same = await pin(files);
  expect((await stored()) - first).toBeLessThan(100);
  const edited = files.with(1_500, "Changed");
  const changed = await pin(edited);
  expect((await stored()) - first).toBeLessThan(first / 5);
  await prune();
  await expectWhole(same, files);
  await expectWhole(changed, edited);
});

test("an attempt keeps its files when the start that had them is let go", async () => {
  const { lease, save, pin, prune } = await workspace();
  await q.recordStart(db, lease, { snapshotId: await save(LARGE), secrets: [] });
  const id = await pin([LARGE]);
  await q.recordStart(db, lease, { snapshotId: await save("other"), secrets: [] });
  await prune();
  await expectWhole(id, [LARGE]);
});

test("a file in pieces counts in full towards the room for attempts", async () => {
  const { pin } = await workspace();
  const both = [LARGE, noise(LARGE.length, "other")];
  await pin([LARGE]);
  await expect(pin(both, 2 * LARGE.length - 1)).rejects.toThrow("no room");
  await expectWhole(await pin(both, 2 * LARGE.length), both);
});
