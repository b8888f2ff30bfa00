import { spawn } from "node:child_process";
import { once } from "node:events";
import { checkoutPath } from "../host/checkout.ts";

const GRACE_MS = 60_000;

export interface LabProcess extends AsyncDisposable {
  /** Resolves, with a sentence on how, when the process has ended. */
  ended: Promise<string>;
}

/** Runs the API or the worker until it is disposed of, or until this process dies. */
export function startLabProcess(
  app: "api" | "worker",
  env: NodeJS.ProcessEnv,
  engineFd?: number,
): LabProcess {
  const preload = import.meta.resolve("./stop-with-parent.ts");
  const main = checkoutPath("apps", app, "src/main.ts");
  const child = spawn(process.execPath, ["--import", preload, main], {
    env,
    stdio: ["ignore", "inherit", "inherit", "ipc", engineFd ?? "ignore"],
    // Out of Ctrl-C's reach, so that the processes stop in order.
    detached: true,
  });
  const ended = once(child, "exit").then(
    ([code, signal]) => `The ${app} stopped with ${signal ?? `exit code ${code}`}.`,
  );
  return {
    ended,
    async [Symbol.asyncDispose]() {
      child.kill("SIGTERM");
      const overdue = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
      await ended.finally(() => clearTimeout(overdue));
    },
  };
}
