import type { Result } from "../results/result.ts";
import { sum } from "../shared/sum.ts";

/** What the monitor changed, over the tasks that were attempted both with and without it. */
export interface Gain {
  tasks: number;
  gain: number;
  /** A 95% confidence interval for `gain`. */
  interval: [number, number];
  extra_tokens: number;
  extra_seconds: number;
}

const Z_95 = 1.96;

export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function mean<T>(items: readonly T[], measure: (item: T) => number | boolean): number {
  return sum(items.map((item) => Number(measure(item)))) / items.length;
}

export function tokensOf({ tokens }: Result): number {
  return tokens.input + tokens.output;
}

/** The task is the unit, since repeats of one task are not independent of each other. */
export function pairedGain(results: readonly Result[]): Gain | undefined {
  const pairs = [
    ...Map.groupBy(
      results.filter(({ error }) => !error),
      ({ id }) => id,
    ).values(),
  ]
    .map(
      (trials) =>
        [
          trials.filter(({ monitored }) => monitored),
          trials.filter(({ monitored }) => !monitored),
        ] as const,
    )
    .filter(([watched, plain]) => watched.length > 0 && plain.length > 0);
  if (pairs.length === 0) return undefined;
  const differences = (measure: (result: Result) => number | boolean): number[] =>
    pairs.map(([watched, plain]) => mean(watched, measure) - mean(plain, measure));
  const gains = differences(({ passed }) => passed);
  return {
    tasks: pairs.length,
    gain: rounded(mean(gains, Number)),
    interval: agrestiMin(gains),
    extra_tokens: Math.round(mean(differences(tokensOf), Number)),
    extra_seconds: rounded(
      mean(
        differences(({ seconds }) => seconds),
        Number,
      ),
    ),
  };
}

/**
 * Agresti and Min's interval adds half an observation to each cell of the paired table. Unlike a
 * bootstrap, it does not shrink to nothing when a few pairs all happen to agree.
 */
function agrestiMin(differences: readonly number[]): [number, number] {
  const count = differences.length + 2;
  const centre = sum(differences) / count;
  const squares = sum(differences.map((difference) => difference ** 2)) + 1;
  const margin = Z_95 * Math.sqrt((squares / count - centre ** 2) / count);
  return [rounded(Math.max(-1, centre - margin)), rounded(Math.min(1, centre + margin))];
}
