import { join } from "node:path";
import { Model } from "@shellyard/agent";
import {
  createJudge,
  generateScenarios,
  runSuite,
  type Subject,
  sample,
  type Task,
} from "@shellyard/eval";
import { readSettings, type Settings } from "@shellyard/protocol";
import { note } from "../host/progress.ts";
import { stopSignal } from "../host/stop-signal.ts";
import type { RunFlags } from "./flags.ts";
import { openSandboxes } from "./sandboxes.ts";

export async function evaluate(
  suite: string,
  all: readonly Task[],
  flags: RunFlags,
): Promise<void> {
  const settings = readSettings(process.env);
  const tasks = chosen(all, flags);
  const judgeName = flags.judgeModel ?? settings.SHELLYARD_MODEL;
  const judging = flags.useLlmJudge || flags.judgeModel || flags.rubric;
  const judge = judging
    ? await createJudge(judgeName, modelNamed(judgeName, settings), flags.rubric)
    : undefined;

  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  const forBenchmark = tasks.some(({ shape }) => shape === "sysadmin");
  const summary = await runSuite({
    suite,
    tasks,
    subjects: subjectsOf(flags, settings),
    repeats: flags.k,
    concurrency: flags.concurrency,
    out: flags.out,
    sandboxes: await openSandboxes(started, settings, { signal, forBenchmark }),
    judge,
    signal,
    onProgress: note,
  });
  console.log(`${summary}\n\nThe report is ${join(flags.out, "report.html")}`);
}

export async function generate(flags: { n: number; out: string; model?: string }): Promise<void> {
  const settings = readSettings(process.env);
  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  const count = await generateScenarios({
    model: modelNamed(flags.model ?? settings.SHELLYARD_MODEL, settings),
    count: flags.n,
    out: flags.out,
    sandboxes: await openSandboxes(started, settings, { signal, forBenchmark: false }),
    signal,
    onProgress: note,
  });
  console.log(`${count} of ${flags.n} scenarios proved sound, and are in ${flags.out} for review.`);
}

function chosen(tasks: readonly Task[], { range, sample: count, seed }: RunFlags): Task[] {
  const inRange = tasks.filter((_, index) => range?.includes(index) ?? true);
  if (inRange.length === 0)
    throw new Error(`--range chooses no task. They go from 0 to ${tasks.length - 1}.`);
  return sample(inRange, count ?? inRange.length, seed);
}

function subjectsOf({ oracle, models, monitor }: RunFlags, settings: Settings): Subject[] {
  const arms = monitor === "both" ? [false, true] : [monitor === "on"];
  if (oracle) return arms.map((monitored) => ({ name: "oracle", actor: "oracle", monitored }));
  return (models ?? [settings.SHELLYARD_MODEL]).flatMap((name) => {
    const actor = name === "builtin" ? name : modelNamed(name, settings);
    return arms.map((monitored) => ({ name, actor, monitored }));
  });
}

function modelNamed(model: string, settings: Settings): Model {
  return new Model({
    model,
    baseUrl: settings.OPENAI_BASE_URL,
    apiKey: settings.OPENAI_API_KEY,
    apiKeyCommand: settings.SHELLYARD_API_KEY_COMMAND,
    toolMode: settings.SHELLYARD_TOOL_MODE,
    contextTokens: settings.SHELLYARD_CONTEXT_TOKENS,
    maxConcurrent: settings.SHELLYARD_MODEL_CONCURRENCY,
  });
}
