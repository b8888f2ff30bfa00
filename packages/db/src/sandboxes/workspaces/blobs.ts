// File contents. Only this file knows that large ones are stored in pieces.
import { hash as digest } from "node:crypto";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { and, eq, inArray, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { blobs, snapshots } from "../../schema/workspaces.ts";
import { MAX_PIECE_BYTES, piecesOf } from "./pieces.ts";

type Row = typeof blobs.$inferInsert;

const BLOBS_A_STATEMENT = 200;
const PIECES_BETWEEN_PAUSES = 64;

/** Stores what the workspace lacks of `contents`. The caller keeps pruning out until it commits. */
export async function storeBlobs(
  tx: Db,
  workspaceId: string,
  contents: Iterable<[hash: string, bytes: Uint8Array]>,
): Promise<void> {
  const rows: Row[] = [];
  for (const [hash, bytes] of contents) {
    if (bytes.length <= MAX_PIECE_BYTES) {
      rows.push({ workspaceId, hash, bytes });
    } else {
      const pieces = await storePieces(tx, workspaceId, bytes);
      rows.push({ workspaceId, hash, bytes: Buffer.alloc(0), pieces });
    }
  }
  await insertRows(tx, rows);
}

async function storePieces(tx: Db, workspaceId: string, whole: Uint8Array): Promise<string[]> {
  const hashes: string[] = [];
  const missing = new Map<string, Row>();
  for (const bytes of piecesOf(whole)) {
    const hash = digest("sha256", bytes);
    missing.set(hash, { workspaceId, hash, bytes });
    // The process also carries other students' keystrokes.
    if (hashes.push(hash) % PIECES_BETWEEN_PAUSES === 0) await yieldToOthers();
  }
  const stored = tx.select({ hash: blobs.hash }).from(blobs);
  for (const { hash } of await stored.where(named(workspaceId, hashes))) missing.delete(hash);
  await insertRows(tx, [...missing.values()]);
  return hashes;
}

async function insertRows(tx: Db, rows: Row[]): Promise<void> {
  while (rows.length > 0) {
    await tx.insert(blobs).values(rows.splice(0, BLOBS_A_STATEMENT)).onConflictDoNothing();
  }
}

/** The list is one parameter, since it may be longer than a statement's limit on those. */
function named(workspaceId: string, hashes: string[]): SQL | undefined {
  const list = sql.param(hashes, blobs.pieces);
  return and(eq(blobs.workspaceId, workspaceId), sql`${blobs.hash} = any(${list}::text[])`);
}

/** The pieces of the outer query's blob, each with its `place` and its `content`. */
const ITS_PIECES = sql`(
  select place, (select piece.bytes from blobs piece
      where piece.workspace_id = blobs.workspace_id and piece.hash = listed.hash) as content
  from unnest(blobs.pieces) with ordinality listed (hash, place)) its`;

export async function readBlobs(
  db: Db,
  { workspaceId, hashes }: { workspaceId: string; hashes: string[] },
): Promise<Map<string, Uint8Array>> {
  // Joined in the same statement, so that pruning cannot take the pieces from under a reader.
  const bytes = sql<Uint8Array>`coalesce(
    (select string_agg(content, ''::bytea order by place) from ${ITS_PIECES}), blobs.bytes)`;
  const rows = await db
    .select({ hash: blobs.hash, bytes })
    .from(blobs)
    .where(named(workspaceId, hashes));
  return new Map(rows.map((row) => [row.hash, row.bytes]));
}

/** The full length of each stored blob that the query `hashes` names. */
export async function blobSizes(
  db: Db,
  workspaceId: string,
  hashes: SQLWrapper,
): Promise<Map<string, number>> {
  const size = sql<number>`coalesce(
    (select sum(octet_length(content))::integer from ${ITS_PIECES}), octet_length(blobs.bytes))`;
  const rows = await db
    .select({ hash: blobs.hash, size })
    .from(blobs)
    .where(and(eq(blobs.workspaceId, workspaceId), inArray(blobs.hash, hashes)));
  return new Map(rows.map((row) => [row.hash, row.size]));
}

export async function copyAllBlobs(tx: Db, from: string, to: string): Promise<void> {
  await tx.execute(sql`
    insert into blobs (workspace_id, hash, bytes, pieces)
    select ${to}, hash, bytes, pieces from blobs where workspace_id = ${from}
    on conflict do nothing`);
}

/** Deletes the blobs that no snapshot names, unless they are pieces of one that is named. */
export const deleteUnnamedBlobs = prepared((db) => {
  const ours = eq(blobs.workspaceId, given("workspaceId"));
  const inSnapshots = db
    .select({ hash: sql<string>`unnest(array_append(${snapshots.hashes}, ${snapshots.listing}))` })
    .from(snapshots)
    .where(eq(snapshots.workspaceId, given("workspaceId")));
  const inPieces = db
    .select({ hash: sql<string>`unnest(${blobs.pieces})` })
    .from(blobs)
    .where(and(ours, sql`${blobs.pieces} is not null`, inArray(blobs.hash, inSnapshots)));
  const all = db.select({ hash: blobs.hash }).from(blobs).where(ours);
  const unnamed = all.except(inSnapshots).except(inPieces);
  return db.delete(blobs).where(and(ours, inArray(blobs.hash, unnamed)));
});
