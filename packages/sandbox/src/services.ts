import type { Service } from "@shellyard/protocol";
import { SandboxError } from "./errors.ts";
import type { Machine } from "./types.ts";

const PATIENCE_SECONDS = 20;

/** Starts a machine's services in order, and waits for each to answer. */
export async function startServices(
  machine: Pick<Machine, "name" | "run">,
  services: readonly Service[],
): Promise<void> {
  for (const { name, command = "", port } of services) {
    const { exitCode, output, timedOut } = await machine.run({
      command: "start-service",
      env: { NAME: name, COMMAND: command, PORT: String(port ?? "") },
      user: "root",
      keepBackground: true,
      timeoutMs: PATIENCE_SECONDS * 1000,
      maxOutputBytes: 2_000,
    });
    if (exitCode === 0) continue;
    const awaited = port ? `answer on port ${port}` : "start";
    const fault = timedOut ? `did not ${awaited} in ${PATIENCE_SECONDS} s` : "did not start";
    const message = `The service ${name} on ${machine.name} ${fault}.\n${output}`;
    throw new SandboxError("service", message.trim());
  }
}
