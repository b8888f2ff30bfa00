import { liveWorkers, practiceEnvironments, studentsExpected } from "@shellyard/db";
import {
  type Environment,
  environmentKey,
  SHIPPED_ENVIRONMENTS,
  WARM_UP_MINUTES,
} from "@shellyard/protocol";
import type { Services } from "../services/services.ts";
import { type Demand, type PoolSize, planPools } from "./pool-plan.ts";

/** How long after an opening the sandboxes wait for latecomers. */
const LINGER_MS = 15 * 60_000;

/**
 * Keeps sandboxes ready for free practice, and grows a pool before an assignment opens, by
 * this worker's share of the students.
 */
export class PoolSchedule {
  readonly #services: Services;
  readonly #classes = new Map<string, { environment: Environment; expectedAt: number }>();
  #pools = new Map<string, PoolSize>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** `vacancies` is how many places this worker has free. */
  async update(vacancies: number, now = performance.now()): Promise<void> {
    const { db, host, builds, settings } = this.#services;
    const { base } = SHIPPED_ENVIRONMENTS;
    // Only built environments get a pool. Otherwise the pool would start a build, or keep failing.
    const canStart = (environment: Environment): boolean =>
      environmentKey(environment) === environmentKey(base) || builds.isReady(environment);
    const pools = planPools({
      usual: settings.SHELLYARD_POOL_SIZE,
      vacancies,
      expected: (await this.#expected(now)).filter(({ environment }) => canStart(environment)),
      likely: (await practiceEnvironments(db)).filter(canStart),
    });
    for (const [key, { environment }] of this.#pools) {
      if (!pools.has(key)) host.setPoolSize(0, 0, environment);
    }
    for (const { size, most, environment } of pools.values()) {
      host.setPoolSize(size, most, environment);
    }
    this.#pools = pools;
  }

  async #expected(now: number): Promise<Demand["expected"]> {
    const { db, capacity } = this.#services;
    const soon = await studentsExpected(db, WARM_UP_MINUTES);
    const workers = soon.length > 0 ? await liveWorkers(db) : [];
    const total = workers.reduce((sum, worker) => sum + worker.capacity, 0);
    const shares = new Map<string, number>();
    for (const { environment, students } of soon) {
      const key = environmentKey(environment);
      const share = Math.ceil((students * capacity) / Math.max(total, capacity));
      shares.set(key, (shares.get(key) ?? 0) + share);
      this.#classes.set(key, { environment, expectedAt: now });
    }
    for (const [key, { expectedAt }] of this.#classes) {
      if (now - expectedAt >= LINGER_MS) this.#classes.delete(key);
    }
    return [...this.#classes].map(([key, { environment }]) => ({
      environment,
      students: shares.get(key) ?? 0,
    }));
  }
}
