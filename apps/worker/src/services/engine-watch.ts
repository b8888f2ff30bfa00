import { setTimeout as sleep } from "node:timers/promises";

/** Knows whether Docker answers. While it does not, the worker leaves the queue to the others. */
export class EngineWatch {
  readonly #ping: () => Promise<unknown>;
  readonly #timeoutMs: number;
  /** The ping under way. Checks share it, so that pings do not pile up on an engine that hangs. */
  #asking: Promise<boolean> | undefined;
  #answers = true;

  constructor(ping: () => Promise<unknown>, timeoutMs = 5_000) {
    this.#ping = ping;
    this.#timeoutMs = timeoutMs;
  }

  /** The result of the last `check`. */
  get answers(): boolean {
    return this.#answers;
  }

  async check(): Promise<boolean> {
    this.#asking ??= this.#ask();
    this.#answers = await Promise.race([
      this.#asking,
      sleep(this.#timeoutMs, false, { ref: false }),
    ]);
    return this.#answers;
  }

  async #ask(): Promise<boolean> {
    const [{ status }] = await Promise.allSettled([this.#ping()]);
    this.#asking = undefined;
    return status === "fulfilled";
  }
}
