import { type Environment, environmentKey } from "@shellyard/protocol";
import { closedError, Pool, type Pooled } from "./pool.ts";

/** An environment counts as in use for this long after a sandbox of it was taken. */
const IN_USE_MS = 15 * 60_000;
const WARM_WHILE_IN_USE = 2;
const MOST_IN_USE = 8;

export interface PoolSize {
  /** The pool refills to this. */
  size: number;
  /** Further sandboxes, for students who are awaited. One that is taken is not replaced. */
  expected?: number;
  /** The pool keeps up to this many that it already has. */
  most?: number;
}

interface Entry<Item extends Pooled> extends Required<PoolSize> {
  pool: Pool<Item>;
  inUse?: NodeJS.Timeout | undefined;
}

/** A pool for each environment. One that is in use keeps a few ready without being told to. */
export class Pools<Item extends Pooled> {
  readonly #launch: (environment: Environment) => Promise<Item>;
  readonly #onError: (error: unknown) => void;
  readonly #warmWhileInUse: number;
  /** Ordered from the least to the most recently used. */
  readonly #entries = new Map<string, Entry<Item>>();
  #closed = false;

  constructor(
    launch: (environment: Environment) => Promise<Item>,
    onError: (error: unknown) => void,
    usualSize: number,
  ) {
    this.#launch = launch;
    this.#onError = onError;
    this.#warmWhileInUse = Math.min(usualSize, WARM_WHILE_IN_USE);
  }

  warm(environment?: Environment): number {
    const entries = environment
      ? [this.#entries.get(environmentKey(environment))]
      : [...this.#entries.values()];
    return entries.reduce((sum, entry) => sum + (entry?.pool.warm ?? 0), 0);
  }

  resize(environment: Environment, { size, expected = 0, most = size + expected }: PoolSize): void {
    if (this.#closed) return;
    const entry = this.#entry(environmentKey(environment), environment);
    this.#apply(Object.assign(entry, { size, expected, most }));
  }

  async take(environment: Environment): Promise<Item> {
    if (this.#closed) throw closedError();
    const key = environmentKey(environment);
    const entry = this.#entry(key, environment);
    entry.expected = Math.max(0, entry.expected - 1);
    this.#apply(entry);
    const item = await entry.pool.take();
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    this.#markInUse(entry);
    return item;
  }

  balance(): void {
    for (const { pool } of this.#entries.values()) pool.balance();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#entries.values().map(({ pool }) => pool.close()));
  }

  #entry(key: string, environment: Environment): Entry<Item> {
    const entry = this.#entries.get(key) ?? {
      pool: new Pool(() => this.#launch(environment), this.#onError),
      size: 0,
      expected: 0,
      most: 0,
    };
    this.#entries.set(key, entry);
    return entry;
  }

  #markInUse(entry: Entry<Item>): void {
    clearTimeout(entry.inUse);
    entry.inUse = setTimeout(() => this.#markUnused(entry), IN_USE_MS).unref();
    this.#apply(entry);
    const inUse = [...this.#entries.values()].filter((each) => each.inUse);
    for (const oldest of inUse.slice(0, -MOST_IN_USE)) this.#markUnused(oldest);
  }

  #markUnused(entry: Entry<Item>): void {
    clearTimeout(entry.inUse);
    entry.inUse = undefined;
    this.#apply(entry);
  }

  #apply({ pool, size, expected, most, inUse }: Entry<Item>): void {
    pool.resize(Math.max(size + expected, inUse ? this.#warmWhileInUse : 0), most);
  }
}
