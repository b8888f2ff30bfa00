import { type Sandboxes, sandboxesUntil, Verifier } from "@shellyard/exercises";

/** Keeps a verifier while errands follow each other. No course's scripts run where another's have. */
export class SharedVerifier {
  readonly #host: Sandboxes;
  readonly #stopping: AbortSignal;
  #kept: { courseId: string; verifier: Verifier } | undefined;

  constructor(host: Sandboxes, stopping: AbortSignal) {
    this.#host = host;
    this.#stopping = stopping;
  }

  for(courseId: string): Verifier {
    if (this.#kept?.courseId !== courseId) this[Symbol.dispose]();
    // A signal of its own, or each verifier would leave a listener on the lasting one.
    const until = AbortSignal.any([this.#stopping]);
    this.#kept ??= { courseId, verifier: new Verifier(sandboxesUntil(until, this.#host)) };
    return this.#kept.verifier;
  }

  [Symbol.dispose](): void {
    this.#kept?.verifier[Symbol.dispose]();
    this.#kept = undefined;
  }
}
