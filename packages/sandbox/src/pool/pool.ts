import { availableParallelism } from "node:os";
import { SandboxError } from "../shared/errors.ts";

/** Docker starts containers no faster with more at once, and each then takes longer. */
const CONCURRENT_LAUNCHES = Math.max(4, availableParallelism());
/**
 * A launch keeps a core busy, so refills that nobody waits for are limited, to leave cores for
 * students.
 */
const BACKGROUND_LAUNCHES = Math.ceil(availableParallelism() / 2);
/** Lets whoever has just taken a sandbox use it before its replacement competes for the CPU. */
const REFILL_DELAY_MS = 250;
const RETRY_DELAY_MS = 5_000;

export interface Pooled {
  readonly isOpen: boolean;
  destroy(): Promise<void>;
}

/** Keeps unused sandboxes ready, and serves those who wait in the order that they came. */
export class Pool<Item extends Pooled> {
  readonly #launch: () => Promise<Item>;
  readonly #onError: (error: unknown) => void;
  readonly #waiting: PromiseWithResolvers<Item>[] = [];
  readonly #launching = new Set<Promise<void>>();
  readonly #discarding = new Set<Promise<void>>();
  #ready: Item[] = [];
  #size = 0;
  #most = 0;
  #closed = false;
  #refill: NodeJS.Timeout | undefined;

  constructor(launch: () => Promise<Item>, onError: (error: unknown) => void) {
    this.#launch = launch;
    this.#onError = onError;
  }

  get warm(): number {
    return this.#ready.filter((item) => item.isOpen).length;
  }

  /** Refills to `size`. Any more that are ready stay until they are taken, up to `most`. */
  resize(size: number, most = size): void {
    this.#size = size;
    this.#most = Math.max(size, most);
    this.balance();
  }

  async take(): Promise<Item> {
    if (this.#closed) throw closedError();
    this.#ready = this.#ready.filter((item) => item.isOpen);
    const item = this.#ready.shift();
    if (item) {
      this.#refillAfter(REFILL_DELAY_MS);
      return item;
    }
    const waiter = Promise.withResolvers<Item>();
    this.#waiting.push(waiter);
    this.balance();
    return waiter.promise;
  }

  /** Launches or discards sandboxes until the pool has the wanted size. */
  balance(): void {
    if (this.#closed) return;
    this.#ready = this.#ready.filter((item) => item.isOpen);
    for (const item of this.#ready.splice(this.#most)) this.#discard(item);
    const short = this.#refill ? 0 : Math.max(0, this.#size - this.#ready.length);
    const wanted = this.#waiting.length + Math.min(short, BACKGROUND_LAUNCHES);
    while (this.#launching.size < Math.min(wanted, CONCURRENT_LAUNCHES)) {
      const launch = this.#launchOne().then(() => {
        this.#launching.delete(launch);
        this.balance();
      });
      this.#launching.add(launch);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#refill);
    for (const waiter of this.#waiting.splice(0)) waiter.reject(closedError());
    for (const item of this.#ready.splice(0)) this.#discard(item);
    await Promise.all(this.#launching);
    await Promise.all(this.#discarding);
  }

  async #launchOne(): Promise<void> {
    try {
      const item = await this.#launch();
      const waiter = this.#waiting.shift();
      if (waiter) waiter.resolve(item);
      else if (this.#closed) this.#discard(item);
      else this.#ready.push(item);
    } catch (error) {
      const waiter = this.#waiting.shift();
      if (waiter) waiter.reject(error);
      else this.#onError(error);
      this.#refillAfter(RETRY_DELAY_MS);
    }
  }

  #refillAfter(delayMs: number): void {
    this.#refill ??= setTimeout(() => {
      this.#refill = undefined;
      this.balance();
    }, delayMs).unref();
  }

  #discard(item: Item): void {
    const done = item
      .destroy()
      .catch(this.#onError)
      .finally(() => this.#discarding.delete(done));
    this.#discarding.add(done);
  }
}

export function closedError(): SandboxError {
  return new SandboxError("closed", "The worker is shutting down.");
}
