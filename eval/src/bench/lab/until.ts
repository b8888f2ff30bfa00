import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MS = 300_000;

/** Polls, so it is for the time between measurements, and never for one. */
export async function until(what: string, holds: () => Promise<boolean> | boolean): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(50);
  }
}
