import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";

/** What every step of a launch shares. */
export interface Launch {
  /** Aborted when the user wants out. */
  signal: AbortSignal;
  /** Use sudo without asking. */
  allowSudo: boolean;
}

const REMINDER_MS = 15_000;
const POLL_MS = 50;

/** Shows that slow work goes on, and stops waiting for it as soon as the launch is aborted. */
export async function step<T>(title: string, launch: Launch, work: () => Promise<T>): Promise<T> {
  const { signal } = launch;
  signal.throwIfAborted();
  const began = performance.now();
  const elapsed = () => `${Math.round((performance.now() - began) / 1000)} s`;
  note(`${title}…`);
  const reminder = setInterval(() => note(`${title}… ${elapsed()}`), REMINDER_MS);
  try {
    const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
    return await Promise.race([work(), aborted]);
  } finally {
    clearInterval(reminder);
  }
}

/** A line of progress. It goes to standard error, which leaves standard output to the results. */
export function note(text: string): void {
  process.stderr.write(`${styleText("dim", text, { stream: process.stderr })}\n`);
}

/** Polls until `isDone`, and says whether that came in time. */
export async function waitUntil(
  isDone: () => Promise<boolean>,
  { seconds, signal }: { seconds: number; signal?: AbortSignal },
): Promise<boolean> {
  const deadline = performance.now() + seconds * 1000;
  while (!(await isDone())) {
    if (performance.now() > deadline) return false;
    await sleep(POLL_MS, undefined, { signal });
  }
  return true;
}
