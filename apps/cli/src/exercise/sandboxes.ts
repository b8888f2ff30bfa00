import type { Sandboxes } from "@shellyard/exercises";
import { readSettings } from "@shellyard/protocol";
import { type Sandbox, SandboxHost } from "@shellyard/sandbox";
import { engineWithoutLab } from "../engine/without-lab.ts";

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
  return {
    take() {
      signal.throwIfAborted();
      const sandbox = host.take();
      taken.push(sandbox);
      return sandbox;
    },
  };
}
