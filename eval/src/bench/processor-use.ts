import { globSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { sum } from "../shared/sum.ts";
import type { Figure } from "./benchmark.ts";
import type { Lab } from "./lab/lab.ts";

const MS_A_TICK = 10;
/** By the name of a process, as the kernel shortens it. */
const PARTS: Record<string, string> = {
  supervisor: "the sandboxes' supervisors",
  bash: "the students' shells and programs",
  dockerd: "the Docker engine",
  containerd: "the Docker engine",
  "containerd-shim": "Docker's shims",
  postgres: "Postgres",
  "redis-server": "Redis",
};

/**
 * Starts counting the use of this machine's processors. The result gives their share in all since
 * then and, where Linux shows it, that of each part of the lab.
 */
export function watchProcessors(lab: Lab): () => Figure[] {
  const ours = new Map([
    [lab.worker.pid, "the worker"],
    [lab.api.pid, "the API"],
    [process.pid, "the clients and the model"],
  ]);
  const before = { ...machineMs(), parts: msByPart(ours) };
  return () => {
    const { idle, all } = machineMs();
    const share = (name: string, ms: number) => ({
      name,
      unit: "%",
      value: (100 * ms) / (all - before.all),
    });
    const parts = [...msByPart(ours)].map(([part, ms]) =>
      share(`  ${part}`, ms - (before.parts.get(part) ?? 0)),
    );
    return [
      share("processors busy", all - before.all - (idle - before.idle)),
      ...parts.toSorted((a, b) => b.value - a.value),
    ];
  };
}

function machineMs(): { idle: number; all: number } {
  const times = cpus().map((cpu) => cpu.times);
  return { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap(Object.values)) };
}

/** A process's time includes that of its children that have ended. */
function msByPart(ours: Map<number | undefined, string>): Map<string, number> {
  const parts = new Map<string, number>();
  for (const path of globSync("/proc/[0-9]*/stat")) {
    const [, pid, name = "", rest = ""] = /^(\d+) \((.*)\) (.*)/s.exec(readIfThere(path)) ?? [];
    const part = ours.get(Number(pid)) ?? PARTS[name];
    const ticks = sum(rest.split(" ").slice(11, 15).map(Number));
    if (part) parts.set(part, (parts.get(part) ?? 0) + ticks * MS_A_TICK);
  }
  return parts;
}

function readIfThere(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch {
    return "";
  }
}
