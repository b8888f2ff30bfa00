import { randomUUID } from "node:crypto";
import type { Settings } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { acquireEngine } from "./engine.ts";
import { Images } from "./images.ts";

/** What a `SandboxHost` needs where no lab runs. Disposing of `started` lets go of the engine. */
export async function engineWithoutLab(
  started: AsyncDisposableStack,
  settings: Settings,
  signal: AbortSignal,
) {
  const launch = { signal, allowSudo: false };
  const engine = started.use(await acquireEngine(settings.DOCKER_HOST, launch));
  const docker = await connectEngine(engine.host);
  const images = new Images(docker, launch);
  const image = settings.SHELLYARD_SANDBOX_IMAGE ?? (await images.sandbox());
  return { images, docker, image, worker: randomUUID(), runtime: settings.SHELLYARD_RUNTIME };
}
