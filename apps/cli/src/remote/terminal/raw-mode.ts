import { constants } from "node:os";

const FATAL_SIGNALS = ["SIGHUP", "SIGQUIT", "SIGTERM"] as const;

/** Exits as a shell reports a death by this signal, but with the exit handlers run. */
export function exitBy(signal: NodeJS.Signals): never {
  return process.exit(128 + constants.signals[signal]);
}

/** Puts the terminal in raw mode, and restores it however the process ends. */
export function enterRawMode(tidy: () => void): Disposable {
  const { stdin, stdout, stderr } = process;
  const restore = (): void => {
    // The terminal may be gone, which is no reason to crash on the way out.
    for (const stream of [stdin, stdout, stderr]) stream.once("error", () => {});
    tidy();
    if (stdin.isTTY) stdin.setRawMode(false);
  };
  if (stdin.isTTY) stdin.setRawMode(true);
  process.on("exit", restore);
  for (const signal of FATAL_SIGNALS) process.on(signal, exitBy);
  return {
    [Symbol.dispose]() {
      process.off("exit", restore);
      for (const signal of FATAL_SIGNALS) process.off(signal, exitBy);
      restore();
    },
  };
}
