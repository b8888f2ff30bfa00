import { hash, randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Sandboxes } from "@shellyard/eval";
import type { Settings } from "@shellyard/protocol";
import { connectEngine, SandboxHost } from "@shellyard/sandbox";
import type Docker from "dockerode";
import { acquireEngine } from "../engine/engine.ts";
import { Images } from "../engine/images.ts";
import { checkoutPath } from "../host/checkout.ts";
import { step } from "../host/progress.ts";

const RECIPE = "agentbench.Dockerfile";
/** As in AgentBench's own containers. */
const BENCHMARK_LIMITS = { memoryBytes: 2 ** 30, cpus: 2, processes: 512 };

/** Sandboxes for trials, with no lab running. Disposing of `started` lets go of the engine. */
export async function openSandboxes(
  started: AsyncDisposableStack,
  settings: Settings,
  { signal, forBenchmark }: { signal: AbortSignal; forBenchmark: boolean },
): Promise<Sandboxes> {
  const launch = { signal, allowSudo: false };
  const engine = started.use(await acquireEngine(settings.DOCKER_HOST, launch));
  const docker = await connectEngine(engine.host);
  const base = settings.SHELLYARD_SANDBOX_IMAGE ?? (await new Images(docker, launch).sandbox());
  const host = new SandboxHost({
    docker,
    lab: "evaluation",
    worker: randomUUID(),
    runtime: settings.SHELLYARD_RUNTIME,
    ...(forBenchmark
      ? {
          image: await step("Preparing the benchmark image", launch, () =>
            benchmarkImage(docker, base),
          ),
          limits: BENCHMARK_LIMITS,
        }
      : { image: base, poolSize: 1 }),
  });
  started.defer(() => host.close());
  return host;
}

async function benchmarkImage(docker: Docker, base: string): Promise<string> {
  const { Id } = await docker.getImage(base).inspect();
  const recipe = await readFile(checkoutPath("eval", RECIPE), "utf8");
  const name = `shellyard-sandbox-agentbench:${hash("sha256", Id + recipe).slice(0, 12)}`;
  const exists = async () =>
    (await docker.listImages({ filters: { reference: [name] } })).length > 0;
  if (await exists()) return name;
  const options = {
    t: name,
    dockerfile: RECIPE,
    buildargs: { BASE: base },
    networkmode: "host",
    forcerm: true,
  };
  const log = await text(
    await docker.buildImage({ context: checkoutPath("eval"), src: [RECIPE] }, options),
  );
  if (await exists()) return name;
  throw new Error(
    `The benchmark image could not be built. It needs Debian's packages.\n${log.slice(-600)}`,
  );
}
