import { once } from "node:events";
import type { Sandboxes } from "@shellyard/exercises";
import { type Environment, readSettings } from "@shellyard/protocol";
import { type Sandbox, SandboxHost } from "@shellyard/sandbox";
import { engineWithoutLab } from "../engine/without-lab.ts";
import { note } from "../host/progress.ts";

/** Sandboxes for an author, with no lab running. Disposing of `started` removes them all. */
export async function openSandboxes(
  started: AsyncDisposableStack,
  { signal, poolSize }: { signal: AbortSignal; poolSize: number },
): Promise<Sandboxes> {
  const { images, ...engine } = await engineWithoutLab(started, readSettings(process.env), signal);
  const host = new SandboxHost({ ...engine, lab: "author", poolSize });

  const taken: Promise<Sandbox>[] = [];
  started.defer(async () => {
    await host.close();
    await Promise.allSettled(taken.map(async (sandbox) => (await sandbox).destroy()));
  });
  const announced = new Set<string>();
  async function build(environment: Environment): Promise<void> {
    if (await host.isBuilt(environment)) return;
    const { name } = environment;
    if (!announced.has(name)) note(`Building the environment "${name}". This is done only once.`);
    announced.add(name);
    await Promise.race([host.build(environment), once(signal, "abort")]);
  }
  return {
    async take(environment) {
      signal.throwIfAborted();
      await build(environment);
      signal.throwIfAborted();
      const sandbox = host.take(environment);
      taken.push(sandbox);
      return sandbox;
    },
  };
}
