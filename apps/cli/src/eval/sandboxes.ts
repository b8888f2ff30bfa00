import type { Sandboxes } from "@shellyard/eval";
import type { Settings } from "@shellyard/protocol";
import { SandboxHost } from "@shellyard/sandbox";
import { engineWithoutLab } from "../engine/without-lab.ts";

/** As in AgentBench's own containers. */
const BENCHMARK_LIMITS = { memoryBytes: 2 ** 30, cpus: 2, processes: 512 };

/** Sandboxes for trials, with no lab running. Disposing of `started` lets go of the engine. */
export async function openSandboxes(
  started: AsyncDisposableStack,
  settings: Settings,
  { signal, benchmark }: { signal: AbortSignal; benchmark?: "agentbench" | "nl2sh" | undefined },
): Promise<Sandboxes> {
  const { images, ...engine } = await engineWithoutLab(started, settings, signal);
  const options = benchmark
    ? { image: await images.benchmark(benchmark, engine.image), limits: BENCHMARK_LIMITS }
    : { poolSize: 1 };
  const host = new SandboxHost({ ...engine, ...options, lab: "evaluation" });
  started.defer(() => host.close());
  return host;
}
