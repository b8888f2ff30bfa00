import {
  claimExerciseJob,
  type ExerciseJob,
  finishExerciseJob,
  finishRegrade,
  holdExerciseJob,
  readVersion,
  recordProgress,
  recordVerification,
} from "@shellyard/db";
import { sandboxesUntil } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import { regrade } from "../marking/regrade.ts";
import { repeat } from "../services/repeat.ts";
import type { Services } from "../services/services.ts";
import { SharedVerifier } from "./shared-verifier.ts";

/** How long an errand waits for a worker that has gone silent on it. */
const HOLD_SECONDS = 30;

const FAULT = "Shellyard had a fault on its side, so this was not finished. Try it again.";

/**
 * Two errands run at once, so that students keep most of the machine. Only one may be a regrade,
 * since two could be marking the same attempts.
 */
const LANES: readonly ExerciseJob["kind"][][] = [["verify", "regrade"], ["verify"]];

/** Verifies and regrades. */
export class Errands {
  readonly #services: Services;
  readonly #stopping = new AbortController();
  readonly #working = new Map<ExerciseJob["kind"][], Promise<void>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts on whatever errands Postgres holds, unless it is at them already. */
  attend(): void {
    for (const kinds of LANES) {
      if (this.#working.has(kinds)) continue;
      const working = this.#work(kinds)
        .catch(this.#services.report)
        .finally(() => this.#working.delete(kinds));
      this.#working.set(kinds, working);
    }
  }

  /** Breaks off the errands in hand, and leaves them to the next worker. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#working.values());
  }

  async #work(kinds: ExerciseJob["kind"][]): Promise<void> {
    const { db, host, report } = this.#services;
    using verifiers = new SharedVerifier(host, this.#stopping.signal);
    while (!this.#stopping.signal.aborted) {
      const errand = await claimExerciseJob(db, HOLD_SECONDS, kinds);
      if (!errand) return;
      const over = new AbortController();
      const signal = AbortSignal.any([over.signal, this.#stopping.signal]);
      const hold = () => holdExerciseJob(db, errand.id, HOLD_SECONDS);
      void repeat((HOLD_SECONDS * 1_000) / 3, signal, hold, report);
      await this.#run(errand, verifiers, signal)
        .catch((error: unknown) => this.#giveUp(errand, error))
        .finally(() => over.abort());
    }
  }

  async #run(errand: ExerciseJob, verifiers: SharedVerifier, signal: AbortSignal): Promise<void> {
    const { db, host, builds, report } = this.#services;
    const version = await readVersion(db, errand.versionId);
    if (errand.kind === "verify") {
      const failure = version.environment && (await builds.ensure(version.environment));
      if (failure) return recordVerification(db, errand, [`Its environment failed. ${failure}`]);
      const { problems, warnings } = await verifiers
        .for(version.courseId)
        .verify(unpackExercise(version), {
          onProgress: (done) => void recordProgress(db, errand.id, done).catch(report),
        });
      signal.throwIfAborted();
      return recordVerification(db, errand, problems, warnings);
    }
    const outcome = await regrade(db, sandboxesUntil(signal, host), errand, version);
    signal.throwIfAborted();
    return finishRegrade(db, errand, version, outcome);
  }

  #giveUp(errand: ExerciseJob, error: unknown): Promise<void> {
    const { db, report } = this.#services;
    if (this.#stopping.signal.aborted) return holdExerciseJob(db, errand.id, 0);
    report(error);
    return errand.kind === "verify"
      ? recordVerification(db, errand, [FAULT])
      : finishExerciseJob(db, errand.id, FAULT);
  }
}
