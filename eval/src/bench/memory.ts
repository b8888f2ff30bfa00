import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Benchmark, Outcome, Run } from "./benchmark.ts";
import { startLab } from "./lab/lab.ts";
import { LOOK } from "./lab/requests.ts";
import { type DockerPeer, dockerPeer } from "./peers/docker.ts";

const STUDENTS = 50;
/** These pay for what is loaded and compiled once. */
const FIRST_STUDENTS = 10;
const PLAIN_CONTAINERS = 5;
const IDLE_MS = 10_000;
const MIB = 2 ** 20;

export const memory: Benchmark = (run) => idleStudents(run, { environment: "base", mostMib: 20 });

export const networkMemory: Benchmark = (run) =>
  idleStudents(run, { environment: "network", host: "server", mostMib: 30 });

/** What each further student costs who has run a command, asked the tutor, and left the page open. */
async function idleStudents(
  { sized, cleanUp }: Run,
  { environment, host, mostMib }: { environment: string; host?: string; mostMib: number },
): Promise<Outcome> {
  const count = sized(STUDENTS);
  const lab = await startLab(cleanUp, { SHELLYARD_POOL_SIZE: "0" });
  await lab.choose(environment);
  const peer = await dockerPeer(cleanUp);
  const seat = async (students: number) => {
    await pLimit(4).map(await lab.people(students), async (student) => {
      await cleanUp.use(await student.sitDown(host)).ask(LOOK.text);
    });
    await sleep(IDLE_MS);
    return { worker: await lab.worker.memoryUse(), api: await lab.api.memoryUse() };
  };
  const plainIds = await Array.fromAsync({ length: PLAIN_CONTAINERS }, peer.run);
  const before = await seat(FIRST_STUDENTS);
  const after = await seat(count);

  const ids = (await lab.containers()).map(({ Id }) => Id);
  const [ours, plain] = await Promise.all([meanCost(peer, ids), meanCost(peer, plainIds)]);
  // Resident memory also moves with the collector, so it counts as no less than the live heap.
  const growth = (service: "worker" | "api") =>
    Math.max(
      ...(["rss", "heap"] as const).map((key) => after[service][key] - before[service][key]),
    ) / count;
  const containersEach = ids.length / (FIRST_STUDENTS + count);
  const parts = {
    Sandbox: ours.container * containersEach,
    Shim: ours.shim * containersEach,
    Worker: growth("worker"),
    API: growth("api"),
  };
  const total = Object.values(parts).reduce((sum, bytes) => sum + bytes);
  const rows = {
    ...parts,
    "An idle student": total,
    "A plain container with bash, and its shim": plain.container + plain.shim,
  };
  return {
    figures: Object.entries(rows).map(([name, bytes]) => ({
      name,
      unit: "MiB",
      value: bytes / MIB,
    })),
    targets: [
      { name: "MiB for an idle student", measured: total / MIB, atMost: mostMib },
      { name: "errors", measured: lab.errors.length, atMost: 0 },
    ],
  };
}

/** A container counts as its control group, kernel memory and all, and a shim as its own pages. */
async function meanCost({ docker }: DockerPeer, ids: string[]) {
  const costs = await pLimit(16).map(ids, async (id) => {
    const container = docker.getContainer(id);
    const { memory_stats } = await container.stats({ stream: false, "one-shot": true });
    const shim = await statusField((await container.inspect()).State.Pid, "PPid");
    const shimKib = (await statusField(shim, "RssAnon")) + (await statusField(shim, "VmPTE"));
    return { container: memory_stats.usage, shim: shimKib * 1024 };
  });
  const mean = (key: "container" | "shim") =>
    costs.reduce((sum, cost) => sum + cost[key], 0) / costs.length;
  return { container: mean("container"), shim: mean("shim") };
}

async function statusField(pid: number, field: string): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch((cause) => {
    throw new Error("Measuring the shims needs a Docker engine on this Linux machine.", { cause });
  });
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(status)?.[1]);
}
