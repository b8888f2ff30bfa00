import {
  currentSnapshot,
  type Db,
  forgetFiles,
  pruneSnapshots,
  readBlobs,
  type StoredSnapshot,
  saveSnapshot,
} from "@shellyard/db";
import type { Start } from "@shellyard/exercises";
import { LabError } from "@shellyard/protocol";
import {
  blobNames,
  type Manifest,
  machinesOf,
  restoreMachines,
  type Sandbox,
  type SystemFiles,
  snapshotMachines,
} from "@shellyard/sandbox";
import pLimit from "p-limit";
import type { Journal } from "../journal/journal.ts";
import { notSavedNotice } from "./wording.ts";

export interface Saved {
  id: string;
  manifest: Manifest;
  /** Paths that were past a limit, and are not in the manifest. */
  leftOut: string[];
}

/** Where a student can write, besides the workspace, without being root. */
const TEMPORARY = ["/tmp", "/dev/shm"];

/** A student can hide a running command from the terminal's marks, so even at rest we look this often. */
const TRUST_REST_MS = 30_000;

export function manifestOf(snapshot: StoredSnapshot): Manifest {
  // It was validated when the sandbox sent it.
  return snapshot.manifest as Manifest;
}

/** A hidden file such as `.bashrc` takes effect only when the shell starts. */
export function hasShellSettings(manifest: Manifest): boolean {
  return manifest.some(({ path }) => path.startsWith("."));
}

function systemsOf(snapshot: StoredSnapshot | undefined): SystemFiles[] {
  return (snapshot?.systems ?? []) as SystemFiles[];
}

/** All of a stored snapshot, with the contents of its files. */
export async function filesOf(
  db: Db,
  snapshot: StoredSnapshot,
): Promise<{ manifest: Manifest; systems: SystemFiles[]; blobs: Map<string, Uint8Array> }> {
  const blobs = await readBlobs(db, snapshot);
  return { manifest: manifestOf(snapshot), systems: systemsOf(snapshot), blobs };
}

/** Keeps a sandbox's workspace, and the changes to its machines, saved in Postgres. */
export class SavedWorkspace {
  readonly id: string;
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #sandbox: Sandbox;
  readonly #oneAtATime = pLimit(1);
  #last: { id: string; digest: string; hashes: Set<string> } | undefined;
  /** What had been saved when this worker took the session. */
  #earlier: { snapshot: StoredSnapshot | undefined } | undefined;
  /** The sandbox's `restMark` at the last save, and the time of that. */
  #rest: { mark: number | undefined; at: number } | undefined;
  #keepsSystems = true;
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

  /** Whether saves hold more than the workspace. */
  get savesSystems(): boolean {
    return this.#keepsSystems && machinesOf(this.#sandbox).some(({ isWritable }) => isWritable);
  }

  /**
   * Fills a new sandbox with the saved files, if there are any yet. Machines that have none saved
   * start as `exerciseStart` has them. Resolves with whether the shell has to start again.
   */
  async restore(exerciseStart: () => Promise<Start | undefined>): Promise<boolean> {
    const stored = await this.#readEarlier();
    if (!stored) return false;
    const files = await filesOf(this.#db, stored);
    const isBare = this.savesSystems && !files.systems.some((it) => this.#isOfThisEnvironment(it));
    const start = isBare ? await exerciseStart() : undefined;
    const { systems = files.systems, blobs: more } = start?.snapshot ?? {};
    const blobs = { get: (name: string) => files.blobs.get(name) ?? more?.get(name) };
    const wasHalted = await this.#oneAtATime(() =>
      restoreMachines(this.#sandbox, { ...files, systems, blobs }, { boots: start?.boots }),
    );
    return wasHalted || hasShellSettings(files.manifest);
  }

  /** Makes `paths` of the workspace as a snapshot has them. */
  putBack(snapshot: StoredSnapshot, paths: string[]): Promise<void> {
    return this.#oneAtATime(async () => {
      const manifest = manifestOf(snapshot);
      const hashes = [...blobNames({ manifest })];
      const blobs = await readBlobs(this.#db, { workspaceId: this.id, hashes });
      await this.#sandbox.restore(manifest, blobs, paths);
    });
  }

  /** From now on only the workspace is saved, so that a reset also repairs broken system files. */
  dropSystems(): void {
    this.#keepsSystems = false;
  }

  /** Saves the files as they are now. Callers that wait together share one snapshot. */
  save(): Promise<Saved> {
    this.#nextSave ??= this.#oneAtATime(() => {
      this.#nextSave = undefined;
      return this.#save();
    });
    return this.#nextSave;
  }

  /** As `save`, unless nothing has happened in the sandbox since the last one. */
  async saveIfActive(): Promise<void> {
    const { mark, at = 0 } = this.#rest ?? {};
    const isAtRest = mark !== undefined && mark === this.#sandbox.restMark;
    if (!isAtRest || performance.now() - at >= TRUST_REST_MS) await this.save();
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

  /**
   * The files that would be lost with this sandbox: those that the last save left out, and
   * temporary ones.
   */
  async unsaved(): Promise<string[]> {
    const temporary = machinesOf(this.#sandbox).flatMap((machine) =>
      TEMPORARY.map(async (directory) => {
        const names = await machine.files.list(directory).catch(() => []);
        const host = machine === this.#sandbox ? "" : `${machine.name}:`;
        return names.map((name) => `${host}${directory}/${name}`);
      }),
    );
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
    const earlier = await this.#readEarlier();
    const known = previous?.hashes ?? new Set(earlier?.hashes);
    const snapshot = await (this.#keepsSystems
      ? snapshotMachines(this.#sandbox, known)
      : this.#sandbox.snapshot(known));
    const rest = { mark: this.#sandbox.restMark, at: performance.now() };
    const { manifest, blobs, skipped, systems: ours = [] } = snapshot;
    const leftOut = skipped.toSorted();
    this.#warnOf(leftOut);
    // A course may go back to an environment, and its students then find their work there.
    const elsewhere = systemsOf(earlier).filter(
      (old) =>
        !this.#isOfThisEnvironment(old) ||
        (this.#keepsSystems && !ours.some(({ host }) => host === old.host)),
    );
    const digest = `${snapshot.digest} ${elsewhere.length}`;
    if (previous?.digest === digest) {
      this.#rest = rest;
      return { id: previous.id, manifest, leftOut };
    }

    const { lease } = this.#journal;
    const systems = [...ours, ...elsewhere];
    const hashes = blobNames({ manifest, systems });
    const id = await saveSnapshot(this.#db, lease, {
      manifest,
      systems,
      hashes: [...hashes],
      blobs,
    });
    this.#last = { id, digest, hashes };
    this.#rest = rest;
    this.#journal.announce({ type: "files.changed" });
    // The previous one stays too, as whoever asked for it may be about to record it.
    const keep = [previous, ...this.#held].flatMap((saved) => saved?.id ?? []);
    if (previous || earlier) await pruneSnapshots(this.#db, lease, keep);
    return { id, manifest, leftOut };
  }

  #isOfThisEnvironment({ environment }: SystemFiles): boolean {
    return environment === this.#sandbox.environment.name;
  }

  async #readEarlier(): Promise<StoredSnapshot | undefined> {
    this.#earlier ??= { snapshot: await currentSnapshot(this.#db, this.id) };
    return this.#earlier.snapshot;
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
