import { setTimeout as sleep } from "node:timers/promises";

/** Knows whether Docker answers. While it does not, the worker leaves the queue to the others. */
export class EngineWatch {
  readonly #ping: () => Promise<unknown>;
  readonly #patienceMs: number;
  /** An engine that hangs is asked once, however often we look. */
  #asking: Promise<boolean> | undefined;
  #answers = true;

  constructor(ping: () => Promise<unknown>, patienceMs = 5_000) {
    this.#ping = ping;
    this.#patienceMs = patienceMs;
  }

  /** As of the last look. */
  get answers(): boolean {
    return this.#answers;
  }

  async look(): Promise<boolean> {
    this.#asking ??= this.#ask();
    this.#answers = await Promise.race([
      this.#asking,
      sleep(this.#patienceMs, false, { ref: false }),
    ]);
    return this.#answers;
  }

  async #ask(): Promise<boolean> {
    const [{ status }] = await Promise.allSettled([this.#ping()]);
    this.#asking = undefined;
    return status === "fulfilled";
  }
}
