import { findSession, type Session } from "@shellyard/db";
import type { Lab } from "../lab/lab.ts";

const LOOK_MS = 1_000;

/**
 * A signal that aborts soon after a session has changed hands. A worker that has died or frozen
 * will not answer what it was asked, and the student should not wait for it.
 */
export function watchWorkerChange(
  lab: Lab,
  { id, epoch }: Session,
): Disposable & { signal: AbortSignal } {
  const change = new AbortController();
  let hasChanged = false;
  const look = async (): Promise<void> => {
    // Aborts one poll late, since during a reset the worker releases the session and then answers.
    if (hasChanged) change.abort();
    else hasChanged = (await findSession(lab.db, id))?.epoch !== epoch;
  };
  const timer = setInterval(() => look().catch(lab.report), LOOK_MS);
  return { signal: change.signal, [Symbol.dispose]: () => clearInterval(timer) };
}
