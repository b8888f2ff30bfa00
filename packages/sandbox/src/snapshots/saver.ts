import type { Channel } from "../channel/channel.ts";
import type { Listing, ScanRow } from "../channel/messages.ts";
import { MIB, SNAPSHOT_LIMITS } from "../shared/limits.ts";
import {
  hashContent,
  type KnownBlobs,
  type ManifestEntry,
  type Snapshot,
} from "../shared/manifest.ts";

/** Small enough that the terminal, which shares the channel, does not stall behind one. */
export const BATCH_BYTES = MIB;
const BATCH_PIECES = 500;
const ATTEMPTS = 3;

interface Content {
  sha256: string;
  size: number;
}

/** A set of files that a supervisor can list. */
export interface Source<Extra> {
  /** The directory that the paths start from. */
  top: string;
  /** The user whose files have no `owner`. */
  uid: number;
  maxBytes: number;
  list(bounds: Record<string, unknown>): Promise<Listing & Extra>;
}

/** A snapshot, with what else its listing said. */
type Saved<Extra> = Snapshot & { listing: Extra };

/**
 * Takes snapshots of one source. A file is read only when it has changed or the caller lacks it,
 * and it is hashed here: a store that students share cannot take a sandbox's word for a hash.
 */
export class Saver<Extra = unknown> {
  readonly #channel: Channel;
  readonly #source: Source<Extra>;
  /** By stamp. */
  #contents = new Map<string, Content>();
  #last: { mark: string; snapshot: Omit<Saved<Extra>, "blobs"> } | undefined;

  constructor(channel: Channel, source: Source<Extra>) {
    this.#channel = channel;
    this.#source = source;
  }

  async save(known: KnownBlobs): Promise<Saved<Extra>> {
    const blobs = new Map<string, Uint8Array>();
    const isAtHand = (content?: Content) =>
      !!content && (known.has(content.sha256) || blobs.has(content.sha256));
    const last = [...this.#contents.values()].every(isAtHand) ? this.#last : undefined;

    for (let attempt = 1; ; attempt++) {
      const result = await this.#source.list({
        since: attempt === 1 ? (last?.mark ?? "") : "",
        max_entries: SNAPSHOT_LIMITS.entries,
        max_path_bytes: SNAPSHOT_LIMITS.pathBytes,
        max_bytes: SNAPSHOT_LIMITS.listingBytes,
      });
      if (!result.rows && last) return { ...last.snapshot, blobs };
      const rows = result.rows ?? [];
      const { files, tooLarge } = chooseFiles(rows, this.#source.maxBytes);

      const contents = new Map<string, Content>();
      const unread: ScanRow[] = [];
      for (const [stamp, row] of files) {
        const content = this.#contents.get(stamp);
        if (content && isAtHand(content)) contents.set(stamp, content);
        else unread.push(row);
      }
      for (const [row, bytes] of await this.#read(unread)) {
        const sha256 = await hashOffThread(bytes);
        contents.set(stampOf(row), { sha256, size: bytes.length });
        if (!known.has(sha256)) blobs.set(sha256, bytes);
      }
      this.#contents = contents;
      this.#last = undefined;
      // A file that has gone since the scan may have been renamed, so look again.
      const isWhole = contents.size === files.size;
      if (!isWhole && attempt < ATTEMPTS) continue;

      const manifest = this.#describe(rows);
      const skipped = [...result.skipped, ...tooLarge];
      const digest = hashContent(JSON.stringify(manifest));
      const snapshot = { manifest, skipped, digest, listing: { ...result, rows: null } };
      if (isWhole) this.#last = { mark: result.mark, snapshot };
      const used = new Set([...contents.values()].map(({ sha256 }) => sha256));
      return { ...snapshot, blobs: new Map([...blobs].filter(([sha256]) => used.has(sha256))) };
    }
  }

  /** Leaves out the files that have gone. */
  async #read(rows: ScanRow[]): Promise<Map<ScanRow, Buffer<ArrayBuffer>>> {
    const parts = new Map(rows.map((row) => [row, [] as Buffer[]]));
    for (const batch of batches(rows)) {
      const pieces = batch.map(({ row, offset, length }) => [row.path, offset, length]);
      const { result, body } = await this.#channel.request("fetch", {
        top: this.#source.top,
        pieces,
      });
      let position = 0;
      for (const [index, { row, length }] of batch.entries()) {
        const got = result[index] ?? -1;
        if (got < 0 || got > length) parts.delete(row);
        else parts.get(row)?.push(body.subarray(position, position + got));
        position += Math.max(got, 0);
      }
    }
    return new Map([...parts].map(([row, pieces]) => [row, Buffer.concat(pieces)]));
  }

  #describe(rows: ScanRow[]): ManifestEntry[] {
    const firstPaths = new Map<string, string>();
    return rows.flatMap((row): ManifestEntry[] => {
      const { path, kind, mode, mtime, uid, gid } = row;
      const isOwn = uid === this.#source.uid && gid === this.#source.uid;
      const common = {
        path,
        mode,
        mtime,
        ...(!isOwn && { owner: [uid, gid] as [number, number] }),
      };
      if (kind === "symlink") return [{ ...common, kind, target: row.detail }];
      if (kind !== "file") return [{ ...common, kind }];
      const content = this.#contents.get(stampOf(row));
      if (!content) return [];
      const hardLinkTo = firstPaths.get(stampOf(row));
      if (!hardLinkTo) firstPaths.set(stampOf(row), path);
      return [{ ...common, kind, ...content, ...(hardLinkTo && { hardLinkTo }) }];
    });
  }
}

/**
 * One row for each distinct file, by stamp. Past the limit, the sparsest files are left out first,
 * so a file with no holes is always kept.
 */
function chooseFiles(
  rows: ScanRow[],
  maxBytes: number,
): { files: Map<string, ScanRow>; tooLarge: string[] } {
  const hollowness = ({ holes, size }: ScanRow): number => holes && holes / size;
  const fullestFirst = rows
    .filter(({ kind }) => kind === "file")
    .sort((a, b) => hollowness(a) - hollowness(b) || a.size - b.size);
  const files = new Map<string, ScanRow>();
  const tooLarge: string[] = [];
  let room = maxBytes;
  for (const row of fullestFirst) {
    if (files.has(stampOf(row))) continue;
    if (row.size > room) {
      tooLarge.push(row.path);
    } else {
      files.set(stampOf(row), row);
      room -= row.size;
    }
  }
  return { files, tooLarge };
}

async function hashOffThread(bytes: Buffer<ArrayBuffer>): Promise<string> {
  if (bytes.length < BATCH_BYTES) return hashContent(bytes);
  return Buffer.from(await crypto.subtle.digest("SHA-256", bytes)).toString("hex");
}

/** Equal for the names of one file, for as long as that file stays as it is. */
function stampOf({ detail, size }: ScanRow): string {
  return `${detail} ${size}`;
}

function* batches(rows: ScanRow[]): Generator<{ row: ScanRow; offset: number; length: number }[]> {
  let batch = [];
  let room = BATCH_BYTES;
  for (const row of rows) {
    for (let offset = 0; offset < row.size; ) {
      const length = Math.min(row.size - offset, room);
      batch.push({ row, offset, length });
      offset += length;
      room -= length;
      if (room > 0 && batch.length < BATCH_PIECES) continue;
      yield batch;
      batch = [];
      room = BATCH_BYTES;
    }
  }
  if (batch.length > 0) yield batch;
}
