import { availableParallelism } from "node:os";
import {
  type Collection,
  claimCollection,
  finishCollection,
  holdCollection,
  readEarlierAttempts,
  recordCollectionFault,
  requireVariant,
  sameAttempt,
  workAtDeadline,
} from "@shellyard/db";
import {
  GradingError,
  gradeAttempt,
  isMarkedByFiles,
  type LiveState,
  observeSaved,
  sandboxesUntil,
} from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import { heldWork } from "../marking/held-work.ts";
import { startOfStep } from "../marking/project-start.ts";
import { repeat } from "../services/repeat.ts";
import type { Services } from "../services/services.ts";
import { filesOf } from "../workspace/saved-workspace.ts";

/** How long a claim on a collection lasts without renewal, before another worker may take it. */
const HOLD_SECONDS = 30;
/** Marking mostly waits for Docker. More than this at once would only slow the terminals. */
const AT_ONCE = Math.min(8, availableParallelism() + 1);
/** After this many failed tries, the failure is recorded in the audit. */
const TRIES_BEFORE_TELLING = 3;
const LONGEST_PAUSE_SECONDS = 3_600;

/** Marks the work whose deadline has passed. Work that cannot be marked is kept and tried again. */
export class Collector {
  readonly #services: Services;
  readonly #stopping = new AbortController();
  readonly #working = new Set<Promise<void>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts on whatever waits in Postgres, unless it is marking as much as it may. */
  attend(): void {
    if (this.#stopping.signal.aborted || this.#working.size >= AT_ONCE) return;
    const working = this.#work()
      .catch(this.#services.report)
      .finally(() => this.#working.delete(working));
    this.#working.add(working);
  }

  /** Aborts the running collections, and leaves them to the next worker. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#working);
  }

  async #work(): Promise<void> {
    const { db, engine, report } = this.#services;
    while (!this.#stopping.signal.aborted && engine.answers) {
      const collection = await claimCollection(db, HOLD_SECONDS);
      if (!collection) return;
      this.attend();
      const over = new AbortController();
      const signal = AbortSignal.any([over.signal, this.#stopping.signal]);
      const hold = () => holdCollection(db, collection, HOLD_SECONDS);
      void repeat((HOLD_SECONDS * 1_000) / 3, signal, hold, report);
      await this.#collect(collection, signal)
        .finally(() => over.abort())
        .catch((error: unknown) => this.#putOff(collection, error));
    }
  }

  async #collect(collection: Collection, signal: AbortSignal): Promise<void> {
    const { db, bus, host, setups } = this.#services;
    const { workspaceId, at } = collection;
    const { version, seed } = await requireVariant(db, workspaceId);
    const found = !version.reading && (await workAtDeadline(db, collection));
    if (!found) return void (await finishCollection(db, collection));

    const { answer, drafts } = found;
    const exercise = unpackExercise(version);
    const held = await heldWork(db, exercise, workspaceId, drafts, at);
    const same = await sameAttempt(db, collection, { ...held, snapshot: found.snapshot, answer });
    if (same?.versionId === version.id && isMarkedByFiles(exercise)) {
      return void (await finishCollection(db, collection));
    }

    await setups.runFor(exercise, seed, signal);
    const sandboxes = sandboxesUntil(signal, host);
    const snapshot = await filesOf(db, found.snapshot);
    // The cast is safe because this value comes from `saveWork`, or is built in the same shape.
    const seen = found.live as LiveState;
    const live = collection.live
      ? seen
      : await observeSaved(sandboxes, exercise, seed, { snapshot, cwd: seen.cwd });
    const start = await startOfStep(db, exercise, { workspaceId });
    const earlier = await readEarlierAttempts(db, workspaceId, { asOf: at });
    const work = { ...held, earlier, start, snapshot, live, answer: answer ?? undefined };
    const graded = await gradeAttempt(sandboxes, exercise, seed, work);
    signal.throwIfAborted();
    const marked = { ...held, ...graded, versionId: version.id, snapshot, live, answer };
    const told = await finishCollection(db, collection, marked);
    if (told) bus.news.publish(told, { kind: "logged" });
  }

  async #putOff(collection: Collection, error: unknown): Promise<void> {
    const { db, report } = this.#services;
    if (this.#stopping.signal.aborted) return holdCollection(db, collection, 0);
    report(error);
    await holdCollection(db, collection, Math.min(LONGEST_PAUSE_SECONDS, 4 ** collection.tries));
    if (collection.tries !== TRIES_BEFORE_TELLING) return;
    const why = error instanceof GradingError ? error.message : "The fault is the lab's.";
    await recordCollectionFault(db, collection, why);
  }
}
