import {
  currentSnapshot,
  type Db,
  forgetFiles,
  pruneSnapshots,
  readBlobs,
  type StoredSnapshot,
  saveSnapshot,
} from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import type { Manifest, Sandbox } from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../sessions/journal.ts";
import { notSavedNotice } from "./wording.ts";

export interface Saved {
  id: string;
  manifest: Manifest;
  /** Paths that were past a limit, and are not in the manifest. */
  leftOut: string[];
}

/** Where a student can write, besides the workspace, without being root. */
const TEMPORARY = ["/tmp", "/dev/shm"];

export function manifestOf(snapshot: StoredSnapshot): Manifest {
  // It was validated when the sandbox sent it.
  return snapshot.manifest as Manifest;
}

/** Keeps a sandbox's workspace saved in Postgres. */
export class SavedWorkspace {
  readonly id: string;
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #sandbox: Sandbox;
  readonly #oneAtATime = pLimit(1);
  #last: { id: string; digest: string; hashes: Set<string> } | undefined;
  #nextSave: Promise<Saved> | undefined;
  #leftOut: string[] = [];
  #forgotten = false;
  /** Snapshots that must survive later saves, since a record that names them is on its way. */
  readonly #held = new Set<Saved>();

  constructor(db: Db, journal: Journal, sandbox: Sandbox, workspaceId: string) {
    this.#db = db;
    this.#journal = journal;
    this.#sandbox = sandbox;
    this.id = workspaceId;
  }

  /** Fills a new sandbox with the saved files, if there are any yet, and lists them. */
  async restore(): Promise<Manifest> {
    const snapshot = await currentSnapshot(this.#db, this.id);
    if (snapshot) await this.putBack(snapshot);
    return snapshot ? manifestOf(snapshot) : [];
  }

  /** Makes the workspace, or only `paths` of it, as a snapshot has it. */
  putBack(snapshot: StoredSnapshot, paths?: string[]): Promise<void> {
    return this.#oneAtATime(async () => {
      await this.#sandbox.restore(manifestOf(snapshot), await readBlobs(this.#db, snapshot), paths);
    });
  }

  /** Saves the files as they are now. Callers that wait together share one snapshot. */
  save(): Promise<Saved> {
    this.#nextSave ??= this.#oneAtATime(() => {
      this.#nextSave = undefined;
      return this.#save();
    });
    return this.#nextSave;
  }

  /** Saves the files, and keeps that snapshot for as long as `use` takes. */
  async withSaved<Result>(use: (saved: Saved) => Promise<Result>): Promise<Result> {
    const saved = await this.save();
    this.#held.add(saved);
    try {
      return await use(saved);
    } finally {
      this.#held.delete(saved);
    }
  }

  /** What would go with this sandbox: files that the last save left out, and temporary ones. */
  async unsaved(): Promise<string[]> {
    const temporary = TEMPORARY.map(async (directory) => {
      const names = await this.#sandbox.files.list(directory).catch(() => []);
      return names.map((name) => `${directory}/${name}`);
    });
    return [...this.#leftOut, ...(await Promise.all(temporary)).flat()];
  }

  /** Drops the saved files, so that the next sandbox starts over. Nothing is saved after this. */
  forget(): Promise<void> {
    return this.#oneAtATime(() => {
      this.#forgotten = true;
      return forgetFiles(this.#db, this.#journal.lease);
    });
  }

  async #save(): Promise<Saved> {
    if (this.#forgotten) throw new LabError("conflict", "The workspace is starting over.");
    const previous = this.#last;
    const { manifest, digest, blobs, skipped } = await this.#sandbox.snapshot(previous?.hashes);
    const leftOut = skipped.toSorted();
    this.#warnOf(leftOut);
    if (previous?.digest === digest) return { id: previous.id, manifest, leftOut };

    const { lease } = this.#journal;
    const hashes = new Set(
      manifest.flatMap((entry) => (entry.kind === "file" ? entry.sha256 : [])),
    );
    const id = await saveSnapshot(this.#db, lease, { manifest, hashes: [...hashes], blobs });
    this.#last = { id, digest, hashes };
    this.#journal.announce({ type: "files.changed" });
    // The previous one stays too, as whoever asked for it may be about to record it.
    const keep = [previous, ...this.#held].flatMap((saved) => saved?.id ?? []);
    await pruneSnapshots(this.#db, lease, keep);
    return { id, manifest, leftOut };
  }

  #warnOf(leftOut: string[]): void {
    const known = new Set(this.#leftOut);
    const fresh = leftOut.filter((path) => !known.has(path));
    this.#leftOut = leftOut;
    if (fresh.length === 0) return;
    const data = { kind: "not-saved", text: notSavedNotice(fresh) };
    this.#journal.note({ type: "session.notice", data });
  }
}
