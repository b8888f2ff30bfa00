import { randomUUID } from "node:crypto";
import { connectEngine, ensureSandboxImage, SandboxHost } from "@shellyard/sandbox";
import { afterAll } from "vitest";

/** For tests: a host of real sandboxes, all of which are removed after the test file. */
export async function testHost(poolSize: number): Promise<SandboxHost> {
  const docker = await connectEngine();
  const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
  const owner = { docker, image, lab: "exercises-test", worker: randomUUID() };
  const host = new SandboxHost({ ...owner, poolSize });
  afterAll(async () => {
    await host.close();
    await new SandboxHost(owner).removeLeftovers();
  });
  return host;
}
