import { setTimeout as sleep } from "node:timers/promises";

/** Runs `task` again and again, with a pause before each run, until `signal` aborts. */
export async function repeat(
  pauseMs: number,
  signal: AbortSignal,
  task: () => Promise<unknown>,
  report: (error: unknown) => void,
): Promise<void> {
  while (await sleep(pauseMs, true, { signal }).catch(() => false)) await task().catch(report);
}
