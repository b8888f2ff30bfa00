import { type Sandboxes, sandboxesUntil, Verifier } from "@shellyard/exercises";

/** Reuses a verifier for consecutive jobs of one course. Courses never share a container. */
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
    // Use a derived signal, or each verifier would leave a listener on the worker's long-lived one.
    const until = AbortSignal.any([this.#stopping]);
    this.#kept ??= { courseId, verifier: new Verifier(sandboxesUntil(until, this.#host)) };
    return this.#kept.verifier;
  }

  [Symbol.dispose](): void {
    this.#kept?.verifier[Symbol.dispose]();
    this.#kept = undefined;
  }
}
