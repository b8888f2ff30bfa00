import {
  claimErrand,
  type Errand,
  type ExerciseVersion,
  finishErrand,
  finishRegrade,
  holdErrand,
  readVersion,
  recordProgress,
  recordVerification,
} from "@shellyard/db";
import { sandboxesUntil, Verifier } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import { repeat } from "../repeat.ts";
import type { Services } from "../services.ts";
import { regrade } from "./regrade.ts";

/** How long an errand waits for a worker that has gone silent on it. */
const HOLD_SECONDS = 30;

const FAULT = "Shellyard had a fault on its side, so this was not finished. Try it again.";

/** Verifies and regrades, one errand at a time, so that students keep most of the machine. */
export class Errands {
  readonly #services: Services;
  readonly #stopping = new AbortController();
  #working: Promise<void> | undefined;
  /** Kept while errands follow each other. One course's scripts never run where another's have. */
  #shared: { courseId: string; verifier: Verifier } | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Starts on whatever errands Postgres holds, unless it is at them already. */
  attend(): void {
    this.#working ??= this.#work()
      .catch(this.#services.report)
      .finally(() => {
        this.#dropVerifier();
        this.#working = undefined;
      });
  }

  /** Breaks off the errand in hand, and leaves it to the next worker. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#working;
  }

  async #work(): Promise<void> {
    const { db, report } = this.#services;
    while (!this.#stopping.signal.aborted) {
      const errand = await claimErrand(db, HOLD_SECONDS);
      if (!errand) return;
      const over = new AbortController();
      const signal = AbortSignal.any([over.signal, this.#stopping.signal]);
      const hold = () => holdErrand(db, errand.id, HOLD_SECONDS);
      void repeat((HOLD_SECONDS * 1_000) / 3, signal, hold, report);
      await this.#run(errand, signal)
        .catch((error: unknown) => this.#giveUp(errand, error))
        .finally(() => over.abort());
    }
  }

  async #run(errand: Errand, signal: AbortSignal): Promise<void> {
    const { db, host, builds, report } = this.#services;
    const version = await readVersion(db, errand.versionId);
    if (errand.kind === "verify") {
      const failure = version.environment && (await builds.ensure(version.environment));
      if (failure) return recordVerification(db, errand, [`Its environment failed. ${failure}`]);
      const { problems, warnings } = await this.#verifierFor(version).verify(
        unpackExercise(version),
        { onProgress: (done) => void recordProgress(db, errand.id, done).catch(report) },
      );
      signal.throwIfAborted();
      return recordVerification(db, errand, problems, warnings);
    }
    this.#dropVerifier();
    const outcome = await regrade(db, sandboxesUntil(signal, host), errand, version);
    signal.throwIfAborted();
    return finishRegrade(db, errand, version, outcome);
  }

  #verifierFor({ courseId }: ExerciseVersion): Verifier {
    if (this.#shared?.courseId !== courseId) this.#dropVerifier();
    // A signal of its own, or each would leave a listener on the lasting one.
    const until = AbortSignal.any([this.#stopping.signal]);
    this.#shared ??= {
      courseId,
      verifier: new Verifier(sandboxesUntil(until, this.#services.host)),
    };
    return this.#shared.verifier;
  }

  #dropVerifier(): void {
    this.#shared?.verifier[Symbol.dispose]();
    this.#shared = undefined;
  }

  #giveUp(errand: Errand, error: unknown): Promise<void> {
    const { db, report } = this.#services;
    if (this.#stopping.signal.aborted) return holdErrand(db, errand.id, 0);
    report(error);
    return errand.kind === "verify"
      ? recordVerification(db, errand, [FAULT])
      : finishErrand(db, errand.id, FAULT);
  }
}
