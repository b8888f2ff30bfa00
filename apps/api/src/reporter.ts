import { loggable } from "@shellyard/db";
import type { Logger } from "pino";

const QUIET_MS = 60_000;

/** Logs each kind of failure at most once a minute: an outage repeats itself many times a second. */
export function reporter(log: Logger): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    const details = loggable(error);
    const kind = String(details.message ?? `${details.code} ${details.query}`);
    if (recent.has(kind)) return;
    recent.add(kind);
    setTimeout(() => recent.delete(kind), QUIET_MS).unref();
    log.error({ error: details }, "unexpected failure");
  };
}
