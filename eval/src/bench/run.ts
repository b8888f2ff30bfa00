import { availableParallelism, cpus, loadavg, release, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { connectEngine } from "@shellyard/sandbox";
import { arrivals, exam, shortNotice } from "./arrivals.ts";
import { type Benchmark, isMet } from "./benchmark.ts";
import { check } from "./check.ts";
import { churn } from "./churn.ts";
import { collection } from "./collection.ts";
import { dashboard } from "./dashboard.ts";
import { echo } from "./echo.ts";
import { hall } from "./hall.ts";
import { memory, networkMemory } from "./memory.ts";
import { network } from "./network.ts";
import { page } from "./page.ts";
import { describeOutcome } from "./report.ts";
import { similarity } from "./similarity.ts";
import { start } from "./start.ts";
import { storage } from "./storage.ts";
import { tutor } from "./tutor.ts";

const BENCHMARKS = new Map<string, Benchmark>(
  Object.entries({
    start,
    tutor,
    echo,
    hall,
    arrivals,
    "short-notice": shortNotice,
    exam,
    memory,
    network,
    "network-memory": networkMemory,
    churn,
    page,
    check,
    collection,
    similarity,
    storage,
    dashboard,
  }),
);

/** Loading its two million events takes several minutes. */
const BY_NAME_ONLY = "dashboard";

export const USAGE = `Usage: npm run bench -- [--json] [--scale FACTOR] [NAME…]
Names: ${[...BENCHMARKS.keys()].join(", ")}.
With none, all but ${BY_NAME_ONLY} run. See docs/administrators/performance.md.`;

export interface Plan {
  names: string[];
  scale: number;
  json: boolean;
  help: boolean;
}

export function readPlan(args: string[]): Plan {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      json: { type: "boolean", default: false },
      scale: { type: "string", default: "1" },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  const unknown = positionals.find((name) => !BENCHMARKS.has(name));
  if (unknown !== undefined) throw new Error(`There is no benchmark named "${unknown}".`);
  const scale = Number(values.scale);
  if (!(scale > 0 && scale <= 10)) throw new Error("--scale must be above 0, and at most 10.");
  const usual = [...BENCHMARKS.keys()].filter((name) => name !== BY_NAME_ONLY);
  return { ...values, scale, names: positionals.length > 0 ? positionals : usual };
}

/** Runs on the services that the environment names. True if every target was met. */
export async function runBenchmarks(plan: Plan, signal: AbortSignal): Promise<boolean> {
  const { scale } = plan;
  const print = (record: object, text: string) =>
    console.log(plan.json ? JSON.stringify(record) : text);
  const machine = await describeMachine();
  print({ machine, scale }, `${machine}${scale === 1 ? "" : `, at ${scale} of full size`}\n`);

  let allMet = true;
  for (const name of plan.names) {
    await using cleanUp = new AsyncDisposableStack();
    const sized = (full: number) => Math.max(1, Math.round(full * scale));
    try {
      const running = (BENCHMARKS.get(name) as Benchmark)({ sized, cleanUp });
      const outcome = await Promise.race([running, aborted(signal)]);
      const met = outcome.targets.every(isMet);
      print({ name, met, ...outcome }, describeOutcome(name, outcome));
      allMet &&= met;
    } catch (thrown) {
      signal.throwIfAborted();
      const error = thrown instanceof Error ? thrown.message : String(thrown);
      print({ name, met: false, error }, `${name.toUpperCase()} failed: ${error}\n`);
      allMet = false;
    }
  }
  return allMet;
}

async function describeMachine(): Promise<string> {
  const { Version } = await (await connectEngine()).version();
  return [
    `${availableParallelism()} cores (${cpus()[0]?.model}) at load ${loadavg()[0]?.toFixed(1)}`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `kernel ${release()}`,
    `Docker ${Version}`,
    `Node ${process.versions.node}`,
  ].join(", ");
}

function aborted(signal: AbortSignal): Promise<never> {
  signal.throwIfAborted();
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
}
