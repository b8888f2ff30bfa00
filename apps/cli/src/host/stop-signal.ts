import { setMaxListeners } from "node:events";

/** A signal that aborts on Ctrl-C, `kill`, a closed terminal, or the death of our `npm`. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  // These stay in place: under npm one Ctrl-C arrives twice, and must not cut the clean-up short.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
  // Errors from writing to a closed terminal must not cut the clean-up short either.
  process.stderr.on("error", () => {});

  if (process.env.npm_lifecycle_event) {
    const npm = process.ppid;
    setInterval(() => process.ppid !== npm && stop.abort(), 250).unref();
  }
  return stop.signal;
}
