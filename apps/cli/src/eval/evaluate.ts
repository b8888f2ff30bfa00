import { join } from "node:path";
import { prepareModel } from "@shellyard/agent";
import {
  createJudge,
  generateScenarios,
  runSuite,
  type Subject,
  sample,
  type Task,
} from "@shellyard/eval";
import { Model, ModelError } from "@shellyard/model-client";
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
  const asRoot = tasks.some(({ environment }) => environment.user === "root");
  const benchmark = suite === "nl2sh" ? suite : asRoot ? "agentbench" : undefined;
  const subjects = subjectsOf(flags, settings);
  for (const actor of new Set(subjects.map(({ actor }) => actor))) {
    if (actor instanceof Model) await settleToolMode(actor, signal);
  }
  const summary = await runSuite({
    suite,
    tasks,
    subjects,
    repeats: flags.k,
    concurrency: flags.concurrency,
    out: flags.out,
    sandboxes: await openSandboxes(started, settings, { signal, benchmark }),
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
    sandboxes: await openSandboxes(started, settings, { signal }),
    signal,
    onProgress: note,
  });
  console.log(`${count} of ${flags.n} scenarios proved sound, and are in ${flags.out} for review.`);
}

function chosen(tasks: readonly Task[], { range, part, sample: count, seed }: RunFlags): Task[] {
  const inRange = tasks.filter((_, index) => range?.includes(index) ?? true);
  if (inRange.length === 0)
    throw new Error(`--range chooses no task. They go from 0 to ${tasks.length - 1}.`);
  const inPart = inRange.filter(
    ({ keptAside }) => !part || part === (keptAside ? "kept-aside" : "tuning"),
  );
  if (inPart.length === 0) throw new Error(`None of these tasks is in the ${part} part.`);
  return sample(inPart, count ?? inPart.length, seed);
}

/** Done before the trials, so that none is timed with it. They will report a server that is down. */
async function settleToolMode(model: Model, signal: AbortSignal): Promise<void> {
  if (await model.toolMode()) return;
  await prepareModel(model, signal).catch((error) => {
    if (!(error instanceof ModelError)) throw error;
  });
}

function subjectsOf(
  { oracle, models, monitor, loop = "tutor" }: RunFlags,
  settings: Settings,
): Subject[] {
  const arms = monitor === "both" ? [false, true] : [monitor === "on"];
  if (oracle) return arms.map((monitored) => ({ name: "oracle", actor: "oracle", monitored }));
  return (models ?? [settings.SHELLYARD_MODEL]).flatMap((name) => {
    const actor = name === "builtin" ? name : modelNamed(name, settings);
    const tutors = arms.map((monitored): Subject => ({ name, actor, monitored }));
    if (loop === "tutor" || actor === "builtin") return tutors;
    const peer: Subject = { name, actor, monitored: false, loop: "plain" };
    return loop === "plain" ? [peer] : [...tutors, peer];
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
