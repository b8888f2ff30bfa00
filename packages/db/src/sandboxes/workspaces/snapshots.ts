import { and, eq, not, notInArray, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenAsIs, givenRow, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { collections } from "../../schema/exams.ts";
import { changes, snapshots, workspaces } from "../../schema/workspaces.ts";
import { type Lease, lockSession } from "../sessions/log.ts";
import { deleteUnnamedBlobs, readBlobs, storeBlobs } from "./blobs.ts";

export type StoredSnapshot = typeof snapshots.$inferSelect;

export type Listing = Pick<StoredSnapshot, "manifest" | "systems" | "hashes">;

export interface NewSnapshot {
  manifest: unknown;
  systems?: readonly unknown[];
  /** Every blob that the manifest and the systems name. */
  hashes: string[];
  /** The contents of those that the workspace may not have stored yet. */
  blobs: ReadonlyMap<string, Uint8Array>;
}

const insertSnapshot = prepared((db) =>
  db
    .insert(snapshots)
    .values(givenRow("workspaceId", "manifest", "systems", "hashes"))
    .returning({ id: snapshots.id }),
);

const makeCurrent = prepared((db) =>
  db
    .update(workspaces)
    .set({ snapshotId: givenAsIs("id") })
    .where(eq(workspaces.id, given("workspaceId"))),
);

/** Makes a snapshot the workspace's current one, and returns its id. */
export function saveSnapshot(db: Db, lease: Lease, snapshot: NewSnapshot): Promise<string> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    await storeBlobs(tx, workspaceId, snapshot.blobs);
    const { manifest, systems = [], hashes } = snapshot;
    const { id } = only(await insertSnapshot(tx, { workspaceId, manifest, systems, hashes }));
    await makeCurrent(tx, { workspaceId, id });
    return id;
  });
}

const currentOf = prepared((db) =>
  db
    .select()
    .from(workspaces)
    .innerJoin(snapshots, eq(snapshots.id, workspaces.snapshotId))
    .where(eq(workspaces.id, given("workspaceId"))),
);

export async function currentSnapshot(
  db: Db,
  workspaceId: string,
): Promise<StoredSnapshot | undefined> {
  const [row] = await currentOf(db, { workspaceId });
  return row?.snapshots;
}

export async function readSnapshot(db: Db, id: string): Promise<StoredSnapshot> {
  const row = only(await db.select().from(snapshots).where(eq(snapshots.id, id)));
  if (row.listing === null) return row;
  const found = await readBlobs(db, { workspaceId: row.workspaceId, hashes: [row.listing] });
  const listing: Listing = JSON.parse(new TextDecoder().decode(only([...found.values()])));
  return { ...row, ...listing };
}

/** Lets a workspace start over: its next sandbox begins as a new one does. */
export function forgetFiles(db: Db, lease: Lease): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    await tx.update(workspaces).set({ snapshotId: null }).where(eq(workspaces.id, workspaceId));
    await tx.delete(changes).where(eq(changes.workspaceId, workspaceId));
  });
}

const deleteUnneededSnapshots = prepared((db) => {
  const workspaceId = given("workspaceId");
  const named = sql`${changes.beforeId}, ${changes.afterId}, (${changes.reversal} ->> 'fromId')::uuid`;
  const needed = sql`(
    select unnest(array_remove(array[${named}], null)) from ${changes}
      where ${changes.workspaceId} = ${workspaceId}
    union select ${workspaces.snapshotId} from ${workspaces}
      where ${workspaces.id} = ${workspaceId} and ${workspaces.snapshotId} is not null
    union (select kept.id from ${snapshots} kept
      join ${collections} waiting on waiting.workspace_id = kept.workspace_id and not waiting.done
      where kept.workspace_id = ${workspaceId} and not kept.pinned and kept.created_at <= waiting.at
      order by kept.created_at desc limit 1)
    union select unnest(${given("keep")}::uuid[]))`;
  const ours = eq(snapshots.workspaceId, workspaceId);
  return db
    .delete(snapshots)
    .where(and(ours, not(snapshots.pinned), notInArray(snapshots.id, needed)));
});

/** Deletes the snapshots and blobs that nothing needs: no change, pin or collection, nor `keep`. */
export function pruneSnapshots(db: Db, lease: Lease, keep: string[]): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    await deleteUnneededSnapshots(tx, { workspaceId, keep });
    await deleteUnnamedBlobs(tx, { workspaceId });
  });
}
