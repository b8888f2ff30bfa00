import { findSession, type Session } from "@shellyard/db";
import type { Lab } from "../lab/lab.ts";

const LOOK_MS = 1_000;

/**
 * A signal that aborts soon after a session has changed hands. A worker that has died or frozen
 * will not answer what it was asked, and the student should not wait for it.
 */
export function watchDeparture(
  lab: Lab,
  { id, epoch }: Session,
): Disposable & { signal: AbortSignal } {
  const departure = new AbortController();
  let departed = false;
  const look = async (): Promise<void> => {
    // One look late, since a worker that is asked for a reset lets go before it answers.
    if (departed) departure.abort();
    else departed = (await findSession(lab.db, id))?.epoch !== epoch;
  };
  const timer = setInterval(() => look().catch(lab.report), LOOK_MS);
  return { signal: departure.signal, [Symbol.dispose]: () => clearInterval(timer) };
}
