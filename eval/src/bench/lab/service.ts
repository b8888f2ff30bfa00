import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { SERVICE_NODE_FLAG } from "@shellyard/protocol";

export interface MemoryUse {
  /** Resident bytes, garbage included. */
  rss: number;
  /** Bytes that a full collection leaves, buffers included. */
  heap: number;
  /** Sockets and timers. */
  handles: number;
}

/** The API or the worker, as a process of its own. */
export interface Service extends AsyncDisposable {
  pid: number | undefined;
  hasExited(): boolean;
  memoryUse(): Promise<MemoryUse>;
}

/** `onLog` gets every line of its log, which holds only warnings and errors. */
export function startService(
  app: "api" | "worker",
  env: NodeJS.ProcessEnv,
  onLog: (line: string) => void,
): Service {
  const child = fork(new URL(`../../../../apps/${app}/src/main.ts`, import.meta.url), {
    env,
    execArgv: [SERVICE_NODE_FLAG, "--expose-gc", "--import", import.meta.resolve("./probe.ts")],
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    // Out of Ctrl-C's reach, so that the processes stop in order.
    detached: true,
  });
  if (child.stdout) createInterface(child.stdout).on("line", onLog);
  const exited = once(child, "exit");
  return {
    pid: child.pid,
    hasExited: () => child.exitCode !== null,
    async memoryUse() {
      child.send("memoryUse");
      const [memoryUse] = await once(child, "message", { signal: AbortSignal.timeout(30_000) });
      return memoryUse;
    },
    async [Symbol.asyncDispose]() {
      child.kill("SIGTERM");
      await exited;
    },
  };
}
