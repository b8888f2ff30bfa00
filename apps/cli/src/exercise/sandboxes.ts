import { randomUUID } from "node:crypto";
import type { Sandboxes } from "@shellyard/exercises";
import { connectEngine, type Sandbox, SandboxHost } from "@shellyard/sandbox";
import { acquireEngine } from "../engine/engine.ts";
import { Images } from "../engine/images.ts";

/** Sandboxes for an author, with no lab running. Disposing of `started` removes them all. */
export async function openSandboxes(
  started: AsyncDisposableStack,
  { signal, poolSize }: { signal: AbortSignal; poolSize: number },
): Promise<Sandboxes> {
  const { DOCKER_HOST, SHELLYARD_SANDBOX_IMAGE } = process.env;
  const launch = { signal, allowSudo: false };
  const engine = started.use(await acquireEngine(DOCKER_HOST || undefined, launch));
  const docker = await connectEngine(engine.host);
  const image = SHELLYARD_SANDBOX_IMAGE || (await new Images(docker, launch).sandbox());
  const host = new SandboxHost({ docker, image, lab: "author", worker: randomUUID(), poolSize });

  const taken: Promise<Sandbox>[] = [];
  started.defer(async () => {
    await host.close();
    await Promise.allSettled(taken.map(async (sandbox) => (await sandbox).destroy()));
  });
  return {
    take() {
      signal.throwIfAborted();
      const sandbox = host.take();
      taken.push(sandbox);
      return sandbox;
    },
  };
}
