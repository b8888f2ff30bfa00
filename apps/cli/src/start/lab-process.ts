import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { SERVICE_NODE_FLAG } from "@shellyard/protocol";
import { checkoutPath, ENTRY_POINTS, entryPoint } from "../host/checkout.ts";

/** Time to save every student's files, and to remove a pool of a thousand sandboxes. */
const GRACE_MS = 180_000;

export interface LabProcess extends AsyncDisposable {
  /** Resolves, with a sentence on how, when the process has ended. */
  ended: Promise<string>;
}

export interface ProcessOptions {
  /** Inherited, so that the process keeps the private engine up. */
  engineFd?: number;
  /** Runs it from its sources, and again whenever one of them changes. */
  watch?: boolean;
}

/** Runs the API or the worker until it is disposed of, or until this process dies. */
export function startLabProcess(
  app: "api" | "worker",
  env: NodeJS.ProcessEnv,
  { engineFd, watch = false }: ProcessOptions = {},
): LabProcess {
  const preload = pathToFileURL(entryPoint("stop-with-parent")).href;
  const args = watch
    ? ["--watch", "--watch-preserve-output", checkoutPath(ENTRY_POINTS[app])]
    : ["--import", preload, entryPoint(app)];
  const child = spawn(process.execPath, [SERVICE_NODE_FLAG, ...args], {
    env,
    stdio: ["ignore", "inherit", "inherit", "ipc", engineFd ?? "ignore"],
    // Detach from our process group, so that Ctrl-C does not reach the child and the processes stop
    // in order. Node's watcher would not notice if we died, so it stays in our group.
    detached: !watch,
    windowsHide: true,
  });
  const ended = once(child, "exit").then(
    ([code, signal]) => `The ${app} stopped with ${signal ?? `exit code ${code}`}.`,
  );
  return {
    ended,
    async [Symbol.asyncDispose]() {
      // On Windows a signal would end it before it had saved anything.
      if (process.platform !== "win32") child.kill("SIGTERM");
      else if (child.connected) child.disconnect();
      const overdue = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
      await ended.finally(() => clearTimeout(overdue));
    },
  };
}
