import {
  type Environment,
  environmentKey,
  placesOf,
  SHIPPED_ENVIRONMENTS,
} from "@shellyard/protocol";

/** A student who starts an exercise needs two sandboxes: one for its set-up, and one to work in. */
const SANDBOXES_A_STUDENT = 2;
/**
 * How many environments besides `base` get a pool. A lab of fifty courses cannot keep one for each.
 */
const MOST_KEPT_READY = 4;

export interface Demand {
  /** The usual size of the pool, in sandboxes of `base`. */
  usual: number;
  /** How many more places this worker has. */
  vacancies: number;
  /**
   * Classes that are about to start. An entry with no students is a class that has just started.
   */
  expected: { environment: Environment; students: number }[];
  /** What else a student may ask for at any moment. */
  likely: Environment[];
}

export interface PoolSize {
  environment: Environment;
  /** The pool refills to this. */
  size: number;
  /** It keeps up to this many that it already has. */
  most: number;
}

/**
 * Divides a worker's free places among the environments, by the size of each. The result is keyed
 * by environment.
 */
export function planPools({ usual, vacancies, expected, likely }: Demand): Map<string, PoolSize> {
  const { base } = SHIPPED_ENVIRONMENTS;
  const pools = new Map([[environmentKey(base), { environment: base, size: usual, most: usual }]]);
  let free = vacancies;
  const grow = (environment: Environment, wanted: number): PoolSize => {
    const key = environmentKey(environment);
    const pool = pools.get(key) ?? { environment, size: 0, most: 0 };
    const granted = Math.min(wanted, Math.floor(free / placesOf(environment)));
    free -= granted * placesOf(environment);
    pools.set(key, Object.assign(pool, { size: pool.size + granted, most: pool.most + granted }));
    return pool;
  };

  for (const environment of likely) {
    if (pools.size > MOST_KEPT_READY || pools.has(environmentKey(environment))) continue;
    grow(environment, Math.ceil(usual / placesOf(environment)));
  }
  const classes = expected.map(({ environment, students }) =>
    grow(environment, SANDBOXES_A_STUDENT * students),
  );
  // What is ready already stays for latecomers, as far as places are left.
  for (const pool of classes) {
    pool.most += Math.floor(free / classes.length / placesOf(pool.environment));
  }
  return pools;
}
