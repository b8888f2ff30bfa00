import { randomBytes } from "node:crypto";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type Docker from "dockerode";
import pLimit from "p-limit";
import { Channel, type Reply } from "../channel/channel.ts";
import { SandboxError } from "../errors.ts";
import type { Shape } from "../types.ts";
import { engineError, hasStatus, inTime } from "./engine.ts";
import {
  type Blueprint,
  droppedByEngine,
  droppedByKernel,
  LABELS,
  specify,
} from "./specification.ts";

const GREETING_MS = 30_000;
/** Asked for a whole class at once, Docker does a little of each, and every call times out. */
const removals = pLimit(8);

/** A running container whose supervisor has answered. */
export interface Attachment {
  container: Docker.Container;
  shape: Shape;
  channel: Channel;
  greeting: Reply<"hello">;
}

export function newContainerName(): string {
  return `shellyard-sandbox-${randomBytes(8).toString("hex")}`;
}

/** Starts a container and checks its limits. One that fails is removed. */
export async function launch(
  docker: Docker,
  blueprint: Blueprint,
  shape: Shape,
  name: string,
): Promise<Attachment> {
  const specification = specify(blueprint, shape);
  const container = await inTime(docker.createContainer({ ...specification, name })).catch(
    (cause: unknown) => {
      throw engineError("Docker could not create the sandbox", cause);
    },
  );
  let channel: Channel | undefined;
  try {
    const { HostConfig } = await inTime(container.inspect());
    refuseIfAny(droppedByEngine(specification.HostConfig ?? {}, HostConfig));
    channel = await attach(container);
    await inTime(container.start());
    const greeting = await channel.request("hello", {}, { patienceMs: GREETING_MS });
    // gVisor shows control groups of its own making, not those that hold it.
    if (!HostConfig.Runtime?.includes("runsc")) {
      refuseIfAny(droppedByKernel(blueprint.limits, greeting.result.limits));
    }
    return { container, shape, channel, greeting };
  } catch (cause) {
    channel?.close();
    await remove(container).catch(() => {});
    const detail = channel?.stderr || (cause instanceof Error ? cause.message : String(cause));
    throw new SandboxError("launch", `The sandbox did not start: ${detail.trim()}`, { cause });
  }
}

/** Attaches to a running container of this lab and this worker. */
export async function reattach(
  docker: Docker,
  blueprint: Blueprint,
  id: string,
): Promise<Attachment> {
  const gone = new SandboxError("closed", "The sandbox is no longer running.");
  if (!/^[0-9a-f]{64}$/.test(id)) throw gone;
  const container = docker.getContainer(id);
  let channel: Channel | undefined;
  try {
    const { State, Config } = await inTime(container.inspect());
    const labels = Config.Labels;
    if (labels[LABELS.lab] !== blueprint.lab || labels[LABELS.worker] !== blueprint.worker) {
      throw new SandboxError("denied", "The sandbox belongs to another lab or worker.");
    }
    if (!State.Running || State.Paused) throw gone;
    channel = await attach(container);
    const greeting = await channel.request("hello", {}, { patienceMs: GREETING_MS });
    const shape = labels[LABELS.shape] === "sysadmin" ? "sysadmin" : "student";
    return { container, shape, channel, greeting };
  } catch (cause) {
    channel?.close();
    throw hasStatus(cause, 404) ? gone : engineError("The sandbox could not be adopted", cause);
  }
}

/** Returns once the container is gone, whoever removed it. */
export async function remove(container: Docker.Container): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return void (await removals(() => inTime(container.remove({ force: true, v: true }))));
    } catch (cause) {
      if (hasStatus(cause, 404)) return;
      const underWay = hasStatus(cause, 409) && attempt < 100;
      if (!underWay) throw engineError("Docker could not remove the sandbox", cause);
      await sleep(100);
    }
  }
}

async function attach(container: Docker.Container): Promise<Channel> {
  const options = { stream: true, hijack: true, stdin: true, stdout: true, stderr: true };
  return new Channel((await inTime(container.attach(options))) as Duplex);
}

function refuseIfAny(dropped: string[]): void {
  if (dropped.length > 0) {
    throw new Error(
      `this Docker host does not enforce ${dropped.join(", ")}. ` +
        "Enable the cpu, memory and pids cgroup controllers (for rootless Docker, delegate them).",
    );
  }
}
