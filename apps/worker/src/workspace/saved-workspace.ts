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

export interface Saved {
  id: string;
  manifest: Manifest;
}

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
  #last: (Saved & { digest: string; hashes: Set<string> }) | undefined;
  #nextSave: Promise<Saved> | undefined;
  #warned = false;
  #forgotten = false;

  /** Snapshots that must survive later saves: the two sides of a change that is not yet recorded. */
  held: Saved[] = [];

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
    this.#warnOf(skipped);
    if (previous?.digest === digest) return previous;

    const { lease } = this.#journal;
    const hashes = new Set(
      manifest.flatMap((entry) => (entry.kind === "file" ? entry.sha256 : [])),
    );
    const id = await saveSnapshot(this.#db, lease, { manifest, hashes: [...hashes], blobs });
    this.#last = { id, manifest, digest, hashes };
    this.#journal.announce({ type: "files.changed" });
    // The previous one stays too, as whoever asked for it may be about to record it.
    const keep = [previous, ...this.held].flatMap((saved) => saved?.id ?? []);
    await pruneSnapshots(this.#db, lease, keep);
    return this.#last;
  }

  #warnOf([first, ...rest]: string[]): void {
    if (first !== undefined && !this.#warned) {
      const which = rest.length > 0 ? `${first} and others are` : `${first} is`;
      const text = `${which} past the limits of a saved workspace, and will be lost with this sandbox.`;
      this.#journal.note({ type: "session.notice", data: { kind: "not-saved", text } });
    }
    this.#warned = first !== undefined;
  }
}
