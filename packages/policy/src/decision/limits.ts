export const LIMITS = {
  /** Characters in a command line. Linux passes at most 128 KiB to `bash -c`. */
  commandLength: 100_000,
  /** Compound commands, substitutions, wrappers and function calls inside one another. */
  nesting: 40,
  /** Roughly the commands, words and files that one decision may consider. */
  work: 200_000,
  /** A longer range such as `{1..5000}` is treated as a number known only at run time. */
  range: 1_000,
  /** Files that are followed one by one through `find -exec` or a search that follows links. */
  walk: 3_000,
  /** States of the shell that are told apart before their differences become unknowns. */
  states: 16,
} as const;

/** Thrown when judging a line would pass one of the limits. */
export class TooComplex extends Error {}

/** The work left for one decision. */
export class Budget {
  #left: number = LIMITS.work;

  spend(amount = 1): void {
    this.#left -= amount;
    if (this.#left < 0) throw new TooComplex();
  }
}
