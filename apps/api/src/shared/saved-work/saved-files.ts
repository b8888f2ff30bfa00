import { currentSnapshot, type Db, readBlobs, readSnapshot } from "@shellyard/db";

/** An entry of a snapshot's manifest. Its path is relative to the workspace. */
export type SavedEntry = { path: string; mode: number; mtime: number; owner?: [number, number] } & (
  | { kind: "directory" | "fifo" }
  | { kind: "symlink"; target: string }
  | { kind: "file"; size: number; sha256: string }
);

export interface SavedFiles {
  /** Each directory comes before what it holds. */
  entries: SavedEntry[];
  /** Undefined if a later save has dropped that content. */
  read(file: { sha256: string }): Promise<Uint8Array | undefined>;
}

/** A workspace as it was last saved, which needs no sandbox. */
export async function savedFiles(db: Db, workspaceId: string): Promise<SavedFiles> {
  return filesOf(db, workspaceId, (await currentSnapshot(db, workspaceId))?.manifest ?? []);
}

/** The files of a pinned snapshot, such as an attempt's. */
export async function snapshotFiles(db: Db, snapshotId: string): Promise<SavedFiles> {
  const { workspaceId, manifest } = await readSnapshot(db, snapshotId);
  return filesOf(db, workspaceId, manifest);
}

function filesOf(db: Db, workspaceId: string, manifest: unknown): SavedFiles {
  return {
    // Only the worker writes a manifest, once the sandbox package has checked it.
    entries: manifest as SavedEntry[],
    read: async ({ sha256 }) =>
      (await readBlobs(db, { workspaceId, hashes: [sha256] })).get(sha256),
  };
}

/** Leaves out what belongs to another user of the sandbox: an exercise may hide its answer there. */
export function ownEntries(entries: SavedEntry[]): SavedEntry[] {
  const foreign = new Set<string>();
  return entries.filter(({ path, owner }) => {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    if (owner || foreign.has(parent)) foreign.add(path);
    return !foreign.has(path);
  });
}
