import { once } from "node:events";
import { buildKey, type Db, recordBuild } from "@shellyard/db";
import {
  ENVIRONMENT_LIMITS,
  type Environment,
  environmentKey,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";
import { SandboxError, type SandboxHost } from "@shellyard/sandbox";
import pLimit from "p-limit";
import { repeat } from "./repeat.ts";

/** Two, so that one long build does not hold up every other course. */
const BUILDS_AT_ONCE = 2;
const LOG_EVERY_MS = 1_000;
/**
 * Failed builds are retried, since a package mirror may have been down. The pause doubles each
 * time.
 */
const RETRY_MS = { first: 2 * 60_000, most: 60 * 60_000 };

export type Readiness = { state: "ready" | "building" } | { state: "failed"; error: string };

interface Failure {
  error: string;
  count: number;
  retryAt: number;
}

interface Tools {
  name: string;
  db: Db;
  host: Pick<SandboxHost, "build" | "isBuilt" | "take">;
  report(error: unknown): void;
}

/**
 * Builds environments, and remembers the outcomes in memory only, so that a worker builds each
 * environment again after an upgrade.
 */
export class Builds {
  readonly #tools: Tools;
  readonly #ready = new Set<string>();
  readonly #failures = new Map<string, Failure>();
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #inTurn = pLimit(BUILDS_AT_ONCE);
  readonly #stopping = new AbortController();
  readonly #stopped = once(this.#stopping.signal, "abort");

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  /** The keys of the builds that have yet to end. */
  get underWay(): string[] {
    return [...this.#underWay.keys()];
  }

  /** Whether a sandbox of it has been seen to start. */
  isReady(environment: Environment): boolean {
    return this.#ready.has(buildKey(environment));
  }

  /** Whether work in the background may ask for it, without starting a build or failing for ever. */
  isAtHand(environment: Environment): boolean {
    const isBase = environmentKey(environment) === environmentKey(SHIPPED_ENVIRONMENTS.base);
    return isBase || this.isReady(environment);
  }

  /** Whether a sandbox can be had without a build. If not, the build begins. */
  async readiness(environment: Environment): Promise<Readiness> {
    const { host } = this.#tools;
    if (this.isReady(environment) || (await host.isBuilt(environment))) return { state: "ready" };
    void this.ensure(environment);
    const key = buildKey(environment);
    const failure = !this.#underWay.has(key) && this.#failures.get(key);
    return failure ? { state: "failed", error: failure.error } : { state: "building" };
  }

  /** Builds it, unless that has been done or has just failed. Resolves to the failure, if any. */
  async ensure(environment: Environment, now = performance.now()): Promise<string | undefined> {
    const key = buildKey(environment);
    const isDue = !this.#ready.has(key) && now >= (this.#failures.get(key)?.retryAt ?? now);
    if (isDue && !this.#underWay.has(key)) {
      const building = this.#inTurn(() => this.#build(key, environment)).catch(this.#tools.report);
      this.#underWay.set(
        key,
        building.finally(() => this.#underWay.delete(key)),
      );
    }
    await this.#underWay.get(key);
    return this.#failures.get(key)?.error;
  }

  /** Forgets how all other builds ended, so that `ensure` does them again. */
  rememberOnly(keys: string[]): void {
    for (const outcomes of [this.#ready, this.#failures]) {
      for (const key of outcomes.keys()) if (!keys.includes(key)) outcomes.delete(key);
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#underWay.values());
  }

  async #build(key: string, environment: Environment): Promise<void> {
    const { name: worker, db, report } = this.#tools;
    let log = "";
    const onProgress = (line: string): void => {
      log = `${log}${line}\n`.slice(-ENVIRONMENT_LIMITS.logChars);
    };
    const saveLog = () => recordBuild(db, { key, worker, state: "building" }, { log });
    await saveLog();
    const over = new AbortController();
    const saving = repeat(LOG_EVERY_MS, over.signal, saveLog, report);
    const error = await this.#buildAndStart(environment, onProgress);
    over.abort();
    await saving;
    if (this.#stopping.signal.aborted) return;
    await recordBuild(db, { key, worker, state: error ? "failed" : "ready" }, { log, error });
    this.#remember(key, error);
  }

  /** A build is good only once its machines and services have come up. */
  async #buildAndStart(
    environment: Environment,
    onProgress: (line: string) => void,
  ): Promise<string | undefined> {
    const { host, report } = this.#tools;
    const { signal } = this.#stopping;
    try {
      signal.throwIfAborted();
      // A build cannot be broken off, but a worker that stops need not wait for it.
      await Promise.race([host.build(environment, { onProgress }), this.#stopped]);
      signal.throwIfAborted();
      await (await host.take(environment)).destroy();
      return undefined;
    } catch (error) {
      if (error instanceof SandboxError) return error.message;
      if (!signal.aborted) report(error);
      return "Shellyard had a fault on its side. The worker's log has it.";
    }
  }

  #remember(key: string, error: string | undefined): void {
    const count = this.#failures.get(key)?.count ?? 0;
    this.#failures.delete(key);
    if (error === undefined) return void this.#ready.add(key);
    const retryAt = performance.now() + Math.min(RETRY_MS.first * 2 ** count, RETRY_MS.most);
    this.#failures.set(key, { error, count: count + 1, retryAt });
  }
}
