import { setTimeout as sleep } from "node:timers/promises";
import type { Service } from "@shellyard/protocol";
import { SandboxError } from "../shared/errors.ts";
import type { Machine, ServiceChoices } from "../shared/types.ts";

const TIMEOUT_SECONDS = 20;
/**
 * A student may have moved a service to another port, so it may never answer on the expected one.
 */
const RESTART_TIMEOUT_MS = 2_000;

/** Starts a machine's services in order, enables them, and waits for each to answer. */
export async function startServices(
  machine: Pick<Machine, "name" | "run">,
  services: readonly Service[],
  { enable = true } = {},
): Promise<void> {
  for (const { name, command = "", port } of services) {
    const { exitCode, output, timedOut } = await machine.run({
      command: "start-service",
      env: { NAME: name, COMMAND: command, PORT: String(port ?? ""), ENABLE: enable ? "yes" : "" },
      user: "root",
      keepBackground: true,
      timeoutMs: TIMEOUT_SECONDS * 1000,
      maxOutputBytes: 2_000,
    });
    if (exitCode === 0) continue;
    const awaited = port ? `answer on port ${port}` : "start";
    const fault = timedOut ? `did not ${awaited} in ${TIMEOUT_SECONDS} s` : "did not start";
    const message = `The service ${name} on ${machine.name} ${fault}.\n${output}`;
    throw new SandboxError("service", message.trim());
  }
}

/** Starts the environment's services unless they have been disabled, and then those enabled since. */
export async function restartServices(
  machine: Pick<Machine, "name" | "run" | "files" | "system">,
  services: readonly Service[],
  choices: ServiceChoices,
): Promise<void> {
  const links = await machine.files.list("/etc/rc2.d").catch(() => []);
  const enabled = links.filter((link) => /^[SK]\d\d./.test(link));
  const wanted = new Map([
    ...services.map(({ name }) => [name, true] as const),
    ...enabled.map((link) => [link.slice(3), link.startsWith("S")] as const),
    ...services.filter(({ command }) => command).map(({ name }) => [name, true] as const),
    ...choices,
  ]);
  const chosen = [...wanted]
    .filter(([, runs]) => runs)
    .map(([name]): Service => services.find((service) => service.name === name) ?? { name });

  const started: Service[] = [];
  const lastStart = Date.now() + TIMEOUT_SECONDS * 1000;
  for (const service of chosen) {
    if (Date.now() > lastStart) break;
    await startServices(machine, [{ ...service, port: undefined }], { enable: false }).then(
      () => started.push(service),
      () => undefined,
    );
  }
  const awaited = started.flatMap(({ port }) => port ?? []);
  for (
    const end = Date.now() + RESTART_TIMEOUT_MS;
    awaited[0] && Date.now() < end;
    await sleep(10)
  ) {
    const open = (await machine.system.ports()).map(({ port }) => port);
    if (awaited.every((port) => open.includes(port))) return;
  }
}
