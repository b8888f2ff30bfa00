import { type CheckResult, OWN_HOST, storable } from "@shellyard/protocol";
import { type CheckContext, code, stillRunning } from "../checks/context.ts";
import { judgeChecks, NOTHING_SUBMITTED } from "../checks/judge.ts";
import { excerptOf } from "../checks/own-output.ts";
import { leftBySolutions } from "../datasets/attempt.ts";
import { printedOn } from "../datasets/printed.ts";
import type { Dataset, Datasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import type { Check } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import { isGuard } from "../format/variants/guessable.ts";
import { hostOf } from "../machines/named-paths.ts";
import type { Work } from "../machines/work.ts";
import { markQuestions } from "../questions/judge.ts";
import {
  type LoadSandbox,
  type Sandboxes,
  withReusableSandbox,
} from "../sandboxes/reusable-sandbox.ts";
import { GradingError } from "../shared/errors.ts";
import { bytesOf } from "../shared/tree.ts";
import { datasetsFor } from "../starting/prepare.ts";

/**
 * Marks a student's work; `score` runs from 0 to 1. If no fair mark can be given, it rejects with
 * a `GradingError`, which must not count as an attempt.
 */
export async function grade(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  work: Work,
): Promise<CheckResult> {
  // The set-up has a container of its own: the student's code never runs where it has been.
  const datasets = await datasetsFor(sandboxes, exercise, seed);
  return withReusableSandbox(sandboxes, exercise.environment, (loadSandbox) =>
    mark(loadSandbox, exercise, datasets, work),
  );
}

export async function mark(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  { own, fresh, printed }: Datasets,
  work: Work,
): Promise<CheckResult> {
  requireComplete(work);
  const answer = storable(work.answer ?? "").trim();
  const context = checkContextOf(exercise, own, work);

  // This comes first, before any code of the student's can have changed the container.
  const theirs =
    work.start && (await printedOn(loadSandbox, exercise, { ...own, snapshot: work.start }));
  const keys = { ...context, printed: theirs ?? printed };
  const questions = markQuestions(exercise.questions, work.answers ?? {}, keys);
  const verdicts = await judgeChecks(exercise, context, loadSandbox, {
    answer,
    fresh,
    live: work.live,
    solved: () => leftBySolutions(loadSandbox, exercise, own),
  });

  const progressed =
    exercise.checks.every(isGuard) ||
    exercise.checks.some((check) => !isGuard(check) && verdicts.get(check)?.finding === undefined);
  const checks = exercise.checks.map((check) => {
    const { finding, output } = verdicts.get(check) ?? {};
    const passed = finding === undefined;
    return {
      name: render(check.name, own.values),
      passed,
      points: passed && progressed ? check.points : 0,
      maxPoints: check.points,
      ...(!passed && { feedback: feedbackOn(check, finding, context, work.history ?? []) }),
      ...(!passed && output?.trim() && { output: excerptOf(output) }),
    };
  });
  return resultOf([...checks, ...questions]);
}

export function checkContextOf(exercise: Exercise, own: Dataset, work: Work): CheckContext {
  return {
    start: work.start ?? own.snapshot,
    now: work.snapshot,
    values: own.values,
    ...(work.start && { reference: own.snapshot }),
    originals: own.originals,
    boots: own.boots,
    keys: exercise.keys,
    directory: render(exercise.directory, own.values),
  };
}

/** What staff mark by hand is no part of the score. */
export function resultOf(checks: CheckResult["checks"]): CheckResult {
  const total = (field: "points" | "maxPoints"): number =>
    checks.reduce((sum, check) => sum + (check.byHand ? 0 : check[field]), 0);
  return {
    passed: checks.every(({ passed }) => passed),
    score: total("maxPoints") > 0 ? total("points") / total("maxPoints") : 0,
    checks,
  };
}

function feedbackOn(
  check: Check,
  finding: string,
  { values }: CheckContext,
  history: readonly string[],
): string {
  if (finding === NOTHING_SUBMITTED) return finding;
  const advice = check.advice
    .filter(({ typed }) => history.some((command) => command.includes(render(typed, values))))
    .map(({ say }) => say);
  const written = [check.feedback ?? "", ...advice].map((text) => render(text, values));
  // The student never saw the command of a `run` check, so its output would mean nothing to them.
  const isProbe =
    "run" in check && check.feedback !== undefined && finding !== stillRunning(check.timeout);
  const sentence = finding.charAt(0).toUpperCase() + finding.slice(1);
  // A companion can have the same paths and ports as the student's own machine.
  const where = hostOf(check) === OWN_HOST ? "" : `On ${code(hostOf(check))}: `;
  const found = isProbe ? "" : where + sentence;
  return storable([found, ...written].filter(Boolean).join(" "));
}

function requireComplete({ snapshot, answer = "" }: Work): void {
  for (const entry of snapshot.manifest) if (entry.kind === "file") bytesOf(snapshot, entry);
  const [skipped] = snapshot.skipped ?? [];
  if (skipped !== undefined) {
    const message = `${code(skipped)} could not be saved, so nothing was marked. Remove it and try again.`;
    throw new GradingError("incomplete", message);
  }
  if (answer.length > EXERCISE_LIMITS.answerChars) {
    const message = `An answer may be at most ${EXERCISE_LIMITS.answerChars} characters long. Submit a shorter one.`;
    throw new GradingError("incomplete", message);
  }
}
