import { hash } from "node:crypto";
import { SandboxError } from "@shellyard/sandbox";
import type { Result } from "../results/result.ts";
import type { Trace } from "../results/trace.ts";
import { causeOfFailure } from "./cause.ts";
import { nameOf, Session, type Subject } from "./session.ts";
import { type CheckResult, type Sandboxes, type Task, TrialError } from "./task.ts";

/** One attempt of one subject at one task. */
export interface Trial {
  suite: string;
  task: Task;
  subject: Subject;
  repeat: number;
}

/** Names the trial within a run. The hash keeps apart names that are alike once made safe. */
export function tracePath({ task, subject, repeat }: Trial): string {
  const name = [
    task.id,
    nameOf(subject),
    subject.monitored ? "monitored" : "baseline",
    repeat,
  ].join("_");
  return `trials/${name.replace(/[^\w-]+/g, "-").slice(0, 150)}_${hash("sha256", name).slice(0, 8)}/trace.json`;
}

export function fingerprint({ task }: Trial): string {
  return hash("sha256", JSON.stringify(task.definition)).slice(0, 16);
}

export async function runTrial(
  trial: Trial,
  sandboxes: Sandboxes,
  signal: AbortSignal,
): Promise<Trace> {
  const { suite, task, subject, repeat } = trial;
  const sandbox = await sandboxes.take(task.environment);
  const session = new Session(sandbox, subject, signal);
  let checks: CheckResult[] = [];
  let error: Result["error"];
  try {
    checks = await task.attempt(session, sandboxes);
  } catch (thrown) {
    signal.throwIfAborted();
    if (thrown instanceof TrialError) error = { source: thrown.source, message: thrown.message };
    else if (thrown instanceof SandboxError) error = { source: "sandbox", message: thrown.message };
    else throw thrown;
  } finally {
    await sandbox.destroy();
  }

  const passed = !error && checks.every((check) => check.passed);
  const result: Result = {
    id: task.id,
    passed,
    suite,
    group: task.group,
    keptAside: task.keptAside,
    model: nameOf(subject),
    monitored: subject.monitored,
    repeat,
    error,
    cause: passed || error || subject.actor === "oracle" ? undefined : causeOfFailure(session),
    checks,
    reply: session.reply,
    interventions: session.all("monitor.intervention").filter(({ kind }) => kind !== "opening-hint")
      .length,
    tokens: session.tokens,
    seconds: Math.round(session.milliseconds) / 1000,
    trace: tracePath(trial),
    fingerprint: fingerprint(trial),
  };
  return { result, events: session.events };
}
