import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { outline } from "@shellyard/policy";
import { table } from "../shared/table.ts";
import { judge } from "./workspace.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: "boolean" } },
});
const [path] = positionals;
if (!path) throw new Error("Usage: node eval/src/policy/corpus.ts COMMANDS.txt [--verbose]");
const commands = (await readFile(path, "utf8")).split("\n").filter((line) => line !== "");

// With -n, bash reads a line and runs none of it.
const CHECK_EACH = `while IFS= read -r line; do bash -n -c -- "$line" 2>/dev/null </dev/null; echo $?; done`;
const statuses = spawnSync("bash", ["-c", CHECK_EACH], { input: `${commands.join("\n")}\n` })
  .stdout.toString()
  .split("\n");

const results: { decision: string; rule: string; accepted: boolean; parsed: boolean }[] = [];
for (const [index, command] of commands.entries()) {
  const { decision, rule } = await judge(command);
  const result = {
    decision,
    rule,
    accepted: statuses[index] === "0",
    parsed: outline(command).valid,
  };
  if (values.verbose) console.log(JSON.stringify({ ...result, command }));
  results.push(result);
}

const accepted = results.filter((result) => result.accepted);
const rejected = results.filter((result) => !result.accepted);
const row = (
  name: string,
  some: readonly unknown[],
  all: readonly unknown[],
): (string | number)[] => [
  name,
  `${some.length} of ${all.length}`,
  `${((100 * some.length) / (all.length || 1)).toFixed(2)}%`,
];
const byAnswer = Map.groupBy(results, ({ decision }) => decision);
const byRule = Map.groupBy(results, ({ decision, rule }) => `  ${decision}: ${rule}`);
console.log(
  table([
    row(
      "crashed",
      results.filter(({ rule }) => rule === "cannot-judge"),
      results,
    ),
    row(
      "parsed, of what bash accepts",
      accepted.filter(({ parsed }) => parsed),
      accepted,
    ),
    row(
      "refused, of what bash rejects",
      rejected.filter(({ decision }) => decision === "refuse"),
      rejected,
    ),
    ...[...byAnswer].map(([name, some]) => row(name, some, results)),
    ...[...byRule]
      .sort(([, one], [, other]) => other.length - one.length)
      .map(([name, some]) => row(name, some, results)),
  ]),
);
