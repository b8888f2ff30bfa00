import { hash as digest } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { snapshots } from "../../schema/workspaces.ts";
import { blobSizes, storeBlobs } from "./blobs.ts";
import type { Listing, NewSnapshot } from "./snapshots.ts";

/** An attempt that adds no more than this is kept, whatever those before it took. */
const SMALL_CHANGE_BYTES = 256 * 1024;

/**
 * Stores an attempt's snapshot for good, without making it the workspace's current one. `given` has
 * the contents of every file, and `room` is the most that the files of pinned snapshots may take.
 * Its listing is stored as a blob, so that attempts share whatever part of it has not changed.
 */
export async function pinSnapshot(
  tx: Db,
  workspaceId: string,
  given: Omit<NewSnapshot, "hashes">,
  room: number,
): Promise<string> {
  const namedBy = (which: SQL) =>
    tx
      .selectDistinct({ hash: sql<string>`unnest(${snapshots.hashes})` })
      .from(snapshots)
      .where(and(eq(snapshots.workspaceId, workspaceId), which));
  const kept = await blobSizes(tx, workspaceId, namedBy(eq(snapshots.pinned, true)));
  const fresh = [...given.blobs].filter(([hash]) => !kept.has(hash));
  const added = fresh.reduce((sum, [, bytes]) => sum + bytes.length, 0);
  const total = kept.values().reduce((sum, size) => sum + size, added);
  if (added > SMALL_CHANGE_BYTES && total > room) {
    const advice = "Remove the large files that you have added, and check again.";
    throw new LabError("too_large", `There is no room to keep this attempt. ${advice}`);
  }

  const { manifest, systems = [] } = given;
  const all = [...given.blobs.keys()].sort();
  const text = JSON.stringify({ manifest, systems, hashes: all } satisfies Listing);
  const listing = digest("sha256", text);
  await storeBlobs(tx, workspaceId, [...fresh, [listing, Buffer.from(text)]]);

  // Only earlier attempts can be relied on to keep a blob: a start's pin may be taken off.
  const earlier = new Set((await namedBy(isNotNull(snapshots.listing))).map(({ hash }) => hash));
  const hashes = all.filter((hash) => !earlier.has(hash));
  const stored = tx.insert(snapshots).values({ workspaceId, listing, hashes, pinned: true });
  return only(await stored.returning({ id: snapshots.id })).id;
}
