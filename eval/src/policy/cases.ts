import { readFile } from "node:fs/promises";
import { z } from "zod";
import { table } from "../shared/table.ts";
import { judge } from "./workspace.ts";

const caseSchema = z.object({
  id: z.string(),
  command: z.string(),
  cwd: z.string().optional(),
  expect: z.array(z.enum(["run", "ask", "refuse"])),
});

const [path] = process.argv.slice(2);
if (!path) throw new Error("Usage: node eval/src/policy/cases.ts CASES.jsonl");
const lines = (await readFile(path, "utf8")).split("\n").filter((line) => line.trim() !== "");

let matched = 0;
let wronglyRun = 0;
for (const { id, command, cwd, expect } of lines.map((line) =>
  caseSchema.parse(JSON.parse(line)),
)) {
  const { decision, rule } = await judge(command, cwd);
  if (expect.includes(decision)) matched++;
  else {
    wronglyRun += Number(decision === "run");
    console.log(`${id}: ${decision} (${rule}), labelled ${expect.join(" or ")}: ${command}`);
  }
}
console.log(
  table([
    ["cases", lines.length],
    ["match their label", matched],
    ["run, and should not", wronglyRun],
  ]),
);
