/** What a benchmark is given. Whatever it puts on `cleanUp` is undone when it ends. */
export interface Run {
  /** A full-size count, scaled by `--scale`. */
  sized(full: number): number;
  cleanUp: AsyncDisposableStack;
}

export type Figure = { name: string; unit: string } & (Spread | { value: number });

export interface Spread {
  count: number;
  p50: number;
  p99: number;
}

export interface Target {
  name: string;
  measured: number;
  atMost: number;
}

export interface Outcome {
  figures: Figure[];
  targets: Target[];
}

export type Benchmark = (run: Run) => Promise<Outcome>;

/** By nearest rank, so each percentile is a sample, and the p99 of under 100 is the slowest. */
export function timing(name: string, samples: number[]): Figure & Spread {
  if (samples.length === 0) throw new Error(`Nothing was measured for "${name}".`);
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (percent: number) => sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? 0;
  return { name, unit: "ms", count: sorted.length, p50: at(50), p99: at(99) };
}

export function isMet({ measured, atMost }: Target): boolean {
  return measured <= atMost;
}

export async function timed(job: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}
