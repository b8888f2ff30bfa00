import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { table } from "../shared/table.ts";
import { judge } from "./workspace.ts";

const ROUNDS = 3;
const PEER_SAMPLES = 200;

const [path] = process.argv.slice(2);
if (!path) throw new Error("Usage: node eval/src/policy/speed.ts COMMANDS.txt|CASES.jsonl");
const commands: string[] = (await readFile(path, "utf8"))
  .split("\n")
  .filter((line) => line !== "")
  .map((line) => (path.endsWith(".jsonl") ? JSON.parse(line).command : line));

async function measure(
  name: string,
  lines: readonly string[],
  work: (line: string) => unknown,
): Promise<string[]> {
  const times: number[] = [];
  for (const line of lines) {
    const start = performance.now();
    await work(line);
    times.push(performance.now() - start);
  }
  times.sort((one, other) => one - other);
  const at = (share: number): string => (times[Math.floor(times.length * share)] ?? 0).toFixed(3);
  return [name, at(0.5), at(0.9), at(0.99)];
}

const repeated = Array.from(
  { length: Math.max(ROUNDS, 10_000 / commands.length) },
  () => commands,
).flat();
console.log(
  table([
    ["milliseconds", "p50", "p90", "p99"],
    await measure("decide, first pass", commands, (line) => judge(line)),
    await measure("decide, warm", repeated, (line) => judge(line)),
    await measure("bash -n (syntax only)", commands.slice(0, PEER_SAMPLES), (line) =>
      spawnSync("bash", ["-n", "-c", "--", line]),
    ),
  ]),
);
