import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { TutorSandbox } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import type { RunResult, Sandbox } from "@shellyard/sandbox";
import { z } from "zod";
import { ENVIRONMENT, filesAtHome, HOME, shortened } from "../agentbench/shell.ts";
import { TrialError } from "../run/task.ts";
import { parseJson } from "../shared/json-file.ts";
import type { Machine } from "./dataset.ts";

const MOST_OUTPUT_BYTES = 2 ** 20;
const MOST_SURVEY_BYTES = 8 * 2 ** 20;

/** `kind` is the type, mode, owner and links. A file has `text` or `digest` once it is written. */
const Entry = z.object({
  kind: z.string(),
  text: z.string().optional(),
  digest: z.string().optional(),
});
const Survey = z.record(z.string(), Entry);

export type FileChange = z.infer<typeof Entry> & { change: "created" | "modified" | "deleted" };

export interface ReadyMachine extends TutorSandbox {
  /** The latest result of each command, with its whole output, and its errors apart. */
  results: ReadonlyMap<string, RunResult>;
  /** What has changed since the set-up, by path. Undefined if the machine is too damaged to say. */
  changes(): Promise<Map<string, FileChange> | undefined>;
}

/** Runs the dataset's set-up in a fresh sandbox, as its Dockerfiles do. */
export async function setUp(machine: Machine, sandbox: Sandbox): Promise<ReadyMachine> {
  const env = { ...ENVIRONMENT, ...machine.variables };
  const path = quote(`/${machine.scriptName}`);
  const { exitCode, output, stderr } = await sandbox.run({
    command: `date -d '1 second ago' +%s && cat > ${path} && chmod +x ${path} && bash ${path} >&2`,
    stdin: machine.script,
    cwd: "/",
    env,
    splitOutput: true,
  });
  const survey = () => surveyFiles(sandbox, Number(output));
  const before = exitCode === 0 && (await survey());
  if (!before) throw new TrialError("task", `Its set-up failed: ${stderr.trim().slice(-200)}`);

  const results = new Map<string, RunResult>();
  return {
    results,
    files: filesAtHome(sandbox, HOME),
    async run({ command, cwd, signal }) {
      const limits = { splitOutput: true, maxOutputBytes: MOST_OUTPUT_BYTES };
      const result = await sandbox.run({ command, cwd, signal, env, ...limits });
      results.set(command, result);
      return { ...result, output: shortened(result.output + result.stderr) };
    },
    async changes() {
      const after = await survey();
      return after && difference(before, after);
    },
  };
}

async function surveyFiles(
  sandbox: Sandbox,
  since: number,
): Promise<z.infer<typeof Survey> | undefined> {
  const { exitCode, output, truncated } = await sandbox.run({
    command: `python3 -I - ${since}`,
    stdin: readFileSync(new URL("survey.py", import.meta.url)),
    cwd: "/",
    splitOutput: true,
    maxOutputBytes: MOST_SURVEY_BYTES,
  });
  return exitCode === 0 && !truncated ? parseJson(output, Survey, "The survey") : undefined;
}

function difference(
  before: z.infer<typeof Survey>,
  after: z.infer<typeof Survey>,
): Map<string, FileChange> {
  const changes = new Map<string, FileChange>();
  for (const path of Object.keys(before)) {
    if (!after[path]) changes.set(path, { change: "deleted", kind: "" });
  }
  for (const [path, entry] of Object.entries(after)) {
    if (isDeepStrictEqual(entry, before[path])) continue;
    changes.set(path, { change: before[path] ? "modified" : "created", ...entry });
  }
  return changes;
}
