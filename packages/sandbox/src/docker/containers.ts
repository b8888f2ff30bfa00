import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { OWN_HOST } from "@shellyard/protocol";
import type Docker from "dockerode";
import pLimit from "p-limit";
import { Channel, type Reply } from "../channel/channel.ts";
import { SandboxError } from "../shared/errors.ts";
import { engineError, hasStatus, inTime } from "./engine.ts";
import {
  type ContainerSettings,
  droppedByEngine,
  droppedByKernel,
  isGvisor,
  specify,
} from "./specification.ts";

const GREETING_MS = 30_000;
/**
 * Removals are limited, because with a whole class at once Docker interleaves them and every call
 * times out.
 */
const removals = pLimit(8);

/** A running container whose supervisor has answered. */
export interface Attachment extends Pick<ContainerSettings, "plan" | "limits"> {
  container: Docker.Container;
  channel: Channel;
  greeting: Reply<"hello">;
}

export function containerName(sandbox: string, host: string): string {
  return host === OWN_HOST ? sandbox : `${sandbox}-${host}`;
}

/** Starts a container and checks its limits. One that fails is removed. */
export async function launch(docker: Docker, settings: ContainerSettings): Promise<Attachment> {
  const { sandbox, plan, limits } = settings;
  const name = containerName(sandbox, plan.name);
  const specification = specify(settings);
  const container = await inTime(docker.createContainer({ ...specification, name })).catch(
    (cause: unknown) => {
      throw engineError("Docker could not create the sandbox", cause);
    },
  );
  let channel: Channel | undefined;
  try {
    const { HostConfig, Config } = await inTime(container.inspect());
    if (plan.recipe.image || plan.recipe.dockerfile) refuseVolumes(Config.Volumes);
    refuseIfAny(droppedByEngine(specification.HostConfig ?? {}, HostConfig));
    channel = await attach(container);
    await inTime(container.start());
    const greeting = await channel.request("hello", {}, { timeoutMs: GREETING_MS });
    // gVisor shows control groups of its own making, not those that hold it.
    if (!isGvisor(HostConfig.Runtime)) {
      refuseIfAny(droppedByKernel(limits, greeting.result.limits));
    }
    return { container, plan, limits, channel, greeting };
  } catch (cause) {
    channel?.close();
    await remove(container).catch(() => {});
    const detail = channel?.stderr || (cause instanceof Error ? cause.message : String(cause));
    throw new SandboxError("launch", `The sandbox did not start: ${detail.trim()}`, { cause });
  }
}

/** Attaches to a container that this worker started before it restarted. */
export async function reattach(
  container: Docker.Container,
  { plan, limits }: Pick<ContainerSettings, "plan" | "limits">,
): Promise<Attachment> {
  let channel: Channel | undefined;
  try {
    channel = await attach(container);
    const greeting = await channel.request("hello", {}, { timeoutMs: GREETING_MS });
    return { container, plan, limits, channel, greeting };
  } catch (cause) {
    channel?.close();
    throw engineError("The sandbox could not be adopted", cause);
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

function refuseVolumes(volumes: object | null): void {
  const paths = Object.keys(volumes ?? {});
  if (paths.length > 0) {
    throw new Error(
      `its image has a volume at ${paths.join(" and ")}, on which no limit of disk would hold. ` +
        "Use an image with no VOLUME.",
    );
  }
}

function refuseIfAny(dropped: string[]): void {
  if (dropped.length > 0) {
    throw new Error(
      `this Docker host does not enforce ${dropped.join(", ")}. ` +
        "Enable the cpu, memory and pids cgroup controllers (for rootless Docker, delegate them).",
    );
  }
}
