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

/** How long a claim on a job lasts without renewal, before another worker may take it. */
const HOLD_SECONDS = 30;

const FAULT = "Shellyard had a fault on its side, so this was not finished. Try it again.";

/**
 * Two jobs run at once, so that students keep most of the machine. Only one may be a regrade,
 * since two could be marking the same attempts.
 */
const LANES: readonly ExerciseJob["kind"][][] = [["verify", "regrade"], ["verify"]];

/** Runs the jobs that verify an exercise or regrade an assignment. */
export class ExerciseJobRunner {
  readonly #services: Services;
  readonly #stopping = new AbortController();
  readonly #working = new Map<ExerciseJob["kind"][], Promise<void>>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts on the jobs that wait in Postgres, in each lane that is idle. */
  attend(): void {
    for (const kinds of LANES) {
      if (this.#working.has(kinds)) continue;
      const working = this.#work(kinds)
        .catch(this.#services.report)
        .finally(() => this.#working.delete(kinds));
      this.#working.set(kinds, working);
    }
  }

  /** Aborts the running jobs, and leaves them to the next worker. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#working.values());
  }

  async #work(kinds: ExerciseJob["kind"][]): Promise<void> {
    const { db, host, report } = this.#services;
    using verifiers = new SharedVerifier(host, this.#stopping.signal);
    while (!this.#stopping.signal.aborted) {
      const job = await claimExerciseJob(db, HOLD_SECONDS, kinds);
      if (!job) return;
      const over = new AbortController();
      const signal = AbortSignal.any([over.signal, this.#stopping.signal]);
      const hold = () => holdExerciseJob(db, job.id, HOLD_SECONDS);
      void repeat((HOLD_SECONDS * 1_000) / 3, signal, hold, report);
      await this.#run(job, verifiers, signal)
        .catch((error: unknown) => this.#giveUp(job, error))
        .finally(() => over.abort());
    }
  }

  async #run(job: ExerciseJob, verifiers: SharedVerifier, signal: AbortSignal): Promise<void> {
    const { db, host, builds, report } = this.#services;
    const version = await readVersion(db, job.versionId);
    if (job.kind === "verify") {
      const failure = version.environment && (await builds.ensure(version.environment));
      if (failure) return recordVerification(db, job, [`Its environment failed. ${failure}`]);
      const { problems, warnings } = await verifiers
        .for(version.courseId)
        .verify(unpackExercise(version), {
          onProgress: (done) => void recordProgress(db, job.id, done).catch(report),
        });
      signal.throwIfAborted();
      return recordVerification(db, job, problems, warnings);
    }
    const outcome = await regrade(db, sandboxesUntil(signal, host), job, version);
    signal.throwIfAborted();
    return finishRegrade(db, job, version, outcome);
  }

  #giveUp(job: ExerciseJob, error: unknown): Promise<void> {
    const { db, report } = this.#services;
    if (this.#stopping.signal.aborted) return holdExerciseJob(db, job.id, 0);
    report(error);
    return job.kind === "verify"
      ? recordVerification(db, job, [FAULT])
      : finishExerciseJob(db, job.id, FAULT);
  }
}
