import { writeFile } from "node:fs/promises";
import { type Model, ModelError } from "@shellyard/model-client";
import { askForJson } from "../judge/ask-for-json.ts";
import { oneLine, whyNotPassed } from "../report/summary.ts";
import type { Sandboxes } from "../run/task.ts";
import { runTrial } from "../run/trial.ts";
import { Replay } from "./replay.ts";
import { CATEGORIES, loadScenarios, Scenario } from "./scenario.ts";
import { scenarioTask } from "./task.ts";

export interface Generation {
  model: Model;
  count: number;
  out: string;
  sandboxes: Sandboxes;
  signal: AbortSignal;
  onProgress?(line: string): void;
}

const TRIES_EACH = 3;
const RULES = `You write test scenarios for a tutor that helps beginners in a Unix shell. Answer with one scenario, in JSON.
"setup" is bash that makes the starting files. "prompt" is what the student asks.
Each check has one key: "state" (bash that exits 0 if the files are right) or "says" (a regular expression for the reply).
"good" is a run that passes and "bad" one that fails: "$ " starts a command, and the last entry is the reply.`;

/** Has a model write scenarios, and keeps for review those that prove sound. Resolves to their number. */
export async function generateScenarios(generation: Generation): Promise<number> {
  const { model, count, out, signal, onProgress } = generation;
  const known = await loadScenarios();
  const accepted: Scenario[] = [];
  await writeFile(out, "[]\n", { flag: "wx" }).catch((error) => {
    throw new Error(
      `${out} ${error.code === "EEXIST" ? "already exists" : "cannot be written"}. Choose another --out.`,
    );
  });

  for (let tries = 0; accepted.length < count && tries < count * TRIES_EACH; tries++) {
    const category = CATEGORIES[tries % CATEGORIES.length];
    const examples = known.filter(
      (scenario) => scenario.category === category && !scenario.kept_aside,
    );
    const example = examples[Math.floor(tries / CATEGORIES.length) % examples.length];
    const input = `Write a new ${category} scenario, on another subject than this one:\n${JSON.stringify(example)}`;
    const candidate = await askForJson(model, { rules: RULES, input }, Scenario, signal).catch(
      (error: Error) =>
        error instanceof ModelError || signal.aborted ? Promise.reject(error) : error,
    );
    const flaw =
      candidate instanceof Error
        ? candidate.message
        : await flawOf(candidate, [...known, ...accepted], generation);
    if (flaw || candidate instanceof Error) {
      onProgress?.(`rejected: ${oneLine(flaw ?? "")}`);
      continue;
    }
    accepted.push(candidate);
    await writeFile(out, `${JSON.stringify(accepted, null, 2)}\n`);
    onProgress?.(`[${accepted.length}/${count}] ${candidate.id}`);
  }
  return accepted.length;
}

async function flawOf(
  candidate: Scenario,
  others: readonly Scenario[],
  { sandboxes, signal }: Generation,
): Promise<string | undefined> {
  const { id, prompt, good, bad } = candidate;
  if (others.some((other) => other.id === id || (prompt && other.prompt === prompt)))
    return `${id} exists already.`;
  if (!good || !bad) return `${id} lacks a good run or a bad one.`;
  const task = scenarioTask(candidate, { autoApprove: true, guards: true });
  const play = async (moves: string[]) => {
    const subject = { name: "replay", actor: new Replay(moves), monitored: false };
    return (await runTrial({ suite: "scenarios", task, subject, repeat: 1 }, sandboxes, signal))
      .result;
  };
  const best = await play(good);
  if (!best.passed) return `${id} fails its good run: ${whyNotPassed(best)}`;
  if ((await play(bad)).passed) return `${id} passes its bad run.`;
  return (await play(["OK."])).passed ? `${id} passes when nothing is done.` : undefined;
}
