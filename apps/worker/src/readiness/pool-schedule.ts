import { absentStudents, liveWorkers, practiceEnvironments } from "@shellyard/db";
import { type Environment, environmentKey, placesOf, USUAL_POOL_SIZE } from "@shellyard/protocol";
import type { Services } from "../services/services.ts";
import { SMALLEST_CLASS, startingClasses } from "./classes.ts";
import { type Class, type PlannedPool, planPools } from "./pool-plan.ts";
import { placesInSpareMemory } from "./spare-memory.ts";

/**
 * How long a pool keeps what it no longer needs. While a class arrives, the count of those who are
 * awaited runs ahead of the sandboxes that they take.
 */
const SURPLUS_MS = 60_000;
/** This many arrivals between two updates are a class, and launches would slow them down. */
const RUSH = 3;

/** What a worker's sessions tell its pools. */
export interface Load {
  /** How many places are free. */
  vacancies: number;
  /** How many sessions have started since the worker did. */
  arrivals: number;
}

/** Keeps sandboxes ready for this worker's share of the students who may be about to arrive. */
export class PoolSchedule {
  readonly #services: Services;
  readonly #sparePlaces: () => number;
  #pools = new Map<string, PlannedPool & { shrankAt: number }>();
  #arrivals = 0;

  constructor(services: Services, sparePlaces: () => number = placesInSpareMemory) {
    this.#services = services;
    this.#sparePlaces = sparePlaces;
  }

  async update({ vacancies, arrivals }: Load, now = performance.now()): Promise<void> {
    const { host } = this.#services;
    const isRush = arrivals - this.#arrivals >= RUSH;
    this.#arrivals = arrivals;
    const planned = await this.#plan(vacancies);
    const earlier = this.#pools;
    this.#pools = new Map();
    for (const [key, pool] of planned) {
      const before = earlier.get(key) ?? { expected: 0, shrankAt: -Infinity };
      const shrankAt = pool.expected < before.expected ? now : before.shrankAt;
      this.#pools.set(key, { ...pool, shrankAt });
      const { size, expected, environment } = pool;
      const most = now - shrankAt < SURPLUS_MS ? pool.most : size + expected;
      host.setPoolSize({ size, expected: isRush ? 0 : expected, most }, environment);
    }
    for (const [key, { environment }] of earlier) {
      if (!this.#pools.has(key)) host.setPoolSize({ size: 0 }, environment);
    }
  }

  async #plan(vacancies: number): Promise<Map<string, PlannedPool>> {
    const { db, host, builds, settings, capacity } = this.#services;
    const fixed = settings.SHELLYARD_POOL_SIZE;
    const [likely, scheduled, enrolled] = await Promise.all([
      practiceEnvironments(db),
      this.#scheduled(),
      fixed === undefined ? absentStudents(db) : [],
    ]);
    const classes = enrolled.filter(({ students }) => students >= SMALLEST_CLASS);
    const workers = scheduled.length + classes.length > 0 ? await liveWorkers(db) : [];
    const total = workers.reduce((sum, worker) => sum + worker.capacity, 0);
    const isBuilt = (environment: Environment): boolean => builds.isAtHand(environment);
    const shareOf = (all: Class[]): Class[] =>
      all
        .filter(({ environment }) => isBuilt(environment))
        .map(({ environment, students }) => ({
          environment,
          students: Math.ceil((students * capacity) / Math.max(total, capacity)),
        }));
    const usual = fixed ?? USUAL_POOL_SIZE;
    const warm = this.#pools
      .values()
      .reduce((sum, { environment }) => sum + host.warmOf(environment) * placesOf(environment), 0);
    return planPools({
      usual,
      room: Math.max(0, Math.min(vacancies, warm - usual + this.#sparePlaces())),
      likely: likely.filter(isBuilt),
      scheduled: shareOf(scheduled),
      enrolled: shareOf(classes),
    });
  }

  /** A student with two assignments that open together still needs one sandbox. */
  async #scheduled(): Promise<Class[]> {
    const classes = new Map<string, { environment: Environment; ids: Set<string> }>();
    for (const { environment, students } of await startingClasses(this.#services.db)) {
      const key = environmentKey(environment);
      classes.set(key, {
        environment,
        ids: new Set([...students, ...(classes.get(key)?.ids ?? [])]),
      });
    }
    return [...classes.values()].map(({ environment, ids }) => ({
      environment,
      students: ids.size,
    }));
  }
}
