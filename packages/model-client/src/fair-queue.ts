import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** A turn pauses between its calls while a command runs, and that is not yet idleness. */
const IDLE_AFTER_MS = 3000;

/**
 * Lets a limited number of calls run, in order of arrival. A turn queues again for each of its
 * calls, so a long turn takes its share and no more.
 */
export class FairQueue {
  readonly #limit: number;
  /** The calls that run, and then those that wait. Each is told its index when the line moves. */
  readonly #line: ((index: number) => void)[] = [];
  #idleFrom = 0;
  #idleness = new AbortController();

  constructor(limit: number) {
    this.#limit = limit;
  }

  async run<T>(call: () => Promise<T>, signal?: AbortSignal, onPlace?: (place: number) => void) {
    signal?.throwIfAborted();
    this.#idleness.abort();
    this.#idleness = new AbortController();
    const admission = Promise.withResolvers<void>();
    let place = 0;
    const moveTo = (index: number): void => {
      const before = place;
      place = Math.max(0, index + 1 - this.#limit);
      if (place !== before) onPlace?.(place);
      if (place === 0) admission.resolve();
    };
    using _leaving = signal && addAbortListener(signal, () => admission.reject(signal.reason));
    try {
      moveTo(this.#line.push(moveTo) - 1);
      return await admission.promise.then(call);
    } finally {
      this.#idleFrom = Date.now() + IDLE_AFTER_MS;
      this.#line.splice(this.#line.indexOf(moveTo), 1);
      for (const [index, move] of this.#line.entries()) move(index);
    }
  }

  /** Runs while no other call does. When one arrives, this is stopped, and later begins again. */
  async runWhenIdle<T>(call: (stop: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (;;) {
      while (this.#line.length > 0 || Date.now() < this.#idleFrom) await sleep(100, 0, { signal });
      const interrupted = this.#idleness.signal;
      try {
        return await call(AbortSignal.any([interrupted, signal ?? interrupted]));
      } catch (error) {
        if (!interrupted.aborted) throw error;
      }
    }
  }
}
