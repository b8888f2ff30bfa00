import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectEngine, ensureSandboxImage, type Sandbox, SandboxHost } from "@shellyard/sandbox";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import type { Sandboxes } from "./task.ts";

/** Real sandboxes. To keep tests quick, one student's sandbox is emptied and lent again and again. */
export function useSandboxes(): Sandboxes {
  let host: SandboxHost;
  let shared: Sandbox;
  beforeAll(async () => {
    const docker = await connectEngine();
    const image = process.env.SHELLYARD_SANDBOX_IMAGE ?? (await ensureSandboxImage(docker));
    host = new SandboxHost({ docker, image, lab: randomUUID(), worker: "test" });
    shared = await host.take();
  }, 600_000);
  afterAll(async () => {
    await shared.destroy();
    await host.close();
  });
  return {
    async take(environment) {
      if (environment.user === "root") return host.take(environment);
      await shared.run({ command: "chmod -R u+rwX .; find . -mindepth 1 -delete" });
      const [run, snapshot] = [shared.run.bind(shared), shared.snapshot.bind(shared)];
      return { files: shared.files, run, snapshot, destroy: async () => {} } as Sandbox;
    },
  };
}

/** A folder that lasts as long as the test. */
export async function scratchFolder(): Promise<string> {
  const path = await mkdtemp(join(tmpdir(), "eval-"));
  onTestFinished(() => rm(path, { recursive: true }));
  return path;
}
