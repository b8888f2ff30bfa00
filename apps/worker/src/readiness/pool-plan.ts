import {
  type Environment,
  environmentKey,
  placesOf,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";
import type { PoolSize } from "@shellyard/sandbox";

/**
 * How many environments besides `base` get a pool. A lab of fifty courses cannot keep one for each.
 */
const MOST_KEPT_READY = 4;

/** Students who may ask for a sandbox together. */
export interface Class {
  environment: Environment;
  students: number;
}

export interface Demand {
  /** The usual size of the pool, in sandboxes of `base`. */
  usual: number;
  /** How many places the other sandboxes may take. */
  room: number;
  /** What else a student may ask for at any moment. */
  likely: Environment[];
  /** Classes that are about to start. Each is provided for. */
  scheduled: Class[];
  /** Classes that may come unannounced. The largest of each environment is provided for. */
  enrolled: Class[];
}

export interface PlannedPool extends Required<PoolSize> {
  environment: Environment;
}

/**
 * Divides a worker's room among the environments, by the size of each. A pool's `most` is what would
 * still fit. The result is keyed by environment.
 */
export function planPools(demand: Demand): Map<string, PlannedPool> {
  const { usual, likely, scheduled, enrolled } = demand;
  const pools = new Map<string, PlannedPool>();
  const poolOf = (environment: Environment): PlannedPool => {
    const key = environmentKey(environment);
    const pool = pools.get(key) ?? { environment, size: 0, expected: 0, most: 0 };
    pools.set(key, pool);
    return pool;
  };
  let { room } = demand;
  const grant = (environment: Environment, wanted: number): number => {
    const granted = Math.max(0, Math.min(wanted, Math.floor(room / placesOf(environment))));
    room -= granted * placesOf(environment);
    return granted;
  };

  poolOf(SHIPPED_ENVIRONMENTS.base).size = usual;
  for (const environment of likely) {
    if (pools.size > MOST_KEPT_READY || pools.has(environmentKey(environment))) continue;
    poolOf(environment).size = grant(environment, Math.ceil(usual / placesOf(environment)));
  }
  for (const { environment, students } of scheduled) {
    poolOf(environment).expected += grant(environment, students);
  }
  for (const { environment, students } of enrolled.toSorted((a, b) => b.students - a.students)) {
    const pool = pools.get(environmentKey(environment));
    if (pool) pool.expected += grant(environment, students - pool.expected);
  }
  for (const pool of pools.values()) {
    const spare = Math.floor(room / pools.size / placesOf(pool.environment));
    pool.most = pool.size + pool.expected + spare;
  }
  return pools;
}
