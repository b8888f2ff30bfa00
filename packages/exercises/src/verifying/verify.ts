import type { CheckResult } from "@shellyard/protocol";
import { diffManifests, type Manifest } from "@shellyard/sandbox";
import { attempt } from "../datasets/attempt.ts";
import { type Dataset, type Datasets, makeDataset, makeDatasets } from "../datasets/setup.ts";
import type { Exercise } from "../format/exercise/exercise.ts";
import { OTHER_SOLUTION, SETUP, SOLUTION, WRONG_SOLUTION } from "../format/files/files.ts";
import { hasSetup } from "../format/schema/machine-faults.ts";
import { render } from "../format/schema/template.ts";
import { mark } from "../grading/grade.ts";
import { looksAtLiveState } from "../machines/observe.ts";
import type { Work } from "../machines/work.ts";
import { questionProblems } from "../questions/prove.ts";
import {
  type LoadSandbox,
  type Sandboxes,
  withReusableSandbox,
} from "../sandboxes/reusable-sandbox.ts";
import { GradingError } from "../shared/errors.ts";
import { absolutePath } from "../shared/tree.ts";
import { carryOver, NO_FILES } from "../starting/carry-over.ts";
import { findShortcuts, type Solved } from "./shortcuts.ts";

export interface Trial {
  seed: string;
  /** `start` for the untouched start, or else the path of the script that was played. */
  subject: string;
  /** What a student who did that would be told. */
  result: CheckResult;
}

/** For staff only: it quotes the exercise's scripts. */
export interface Verification {
  ok: boolean;
  /** What is wrong, for the first seed that showed anything. */
  problems: string[];
  /** Ways to pass without doing the work. They leave `ok` as it is. */
  warnings: string[];
  trials: Trial[];
}

const START = "start";
const DEFAULT_SEEDS = ["1", "2", "3"];
/** Shortcuts are tried on no more seeds than these, since their files are kept until the end. */
const SEEDS_FOR_SHORTCUTS = 3;

export interface VerifyOptions {
  seeds?: readonly string[];
  /** Called with the progress, from 0 to 1. */
  onProgress?(done: number): void;
}

/**
 * Proves an exercise for each seed: the untouched start fails, each solution passes and each wrong
 * one fails, each question can be answered, and the step before leaves a state that passes. It
 * rejects, with a `GradingError`, only if a container fails.
 */
export function verify(
  sandboxes: Sandboxes,
  exercise: Exercise,
  options: VerifyOptions = {},
): Promise<Verification> {
  // All these scripts have one author, so they can share a container.
  return withReusableSandbox(sandboxes, exercise.environment, (loadSandbox) =>
    verifyOn(loadSandbox, exercise, options),
  );
}

export async function verifyOn(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  { seeds = DEFAULT_SEEDS, onProgress }: VerifyOptions,
): Promise<Verification> {
  if (seeds.length === 0) throw new RangeError("An exercise needs at least one seed to verify.");
  const problems: string[] = [];
  const trials: Trial[] = [];
  const solved: Solved[] = [];
  const scripts = [...exercise.files.keys()].filter(
    (path) => OTHER_SOLUTION.test(path) || WRONG_SOLUTION.test(path),
  );
  const subjects = exercise.checks.length > 0 ? [START, SOLUTION, ...scripts] : [];

  for (const [index, seed] of seeds.entries()) {
    const report = (problem: string): void => void problems.push(`Seed ${seed}: ${problem}`);
    try {
      const datasets = await makeDatasets(loadSandbox, exercise, seed);
      if (index === 0 && hasSetup(exercise)) {
        const drift = difference(datasets.own, await makeDataset(loadSandbox, exercise, seed, 0));
        if (drift) report(`${SETUP} makes ${drift} differently each time. ${DRIFT_ADVICE}`);
      }
      if (index === 0) (await stepProblems(loadSandbox, exercise, seed)).forEach(report);
      (await questionProblems(loadSandbox, exercise, datasets)).forEach(report);
      for (const subject of subjects) {
        const began = performance.now();
        const { work, result, problem } = await tryOut(loadSandbox, exercise, datasets, subject);
        trials.push({ seed, subject, result });
        if (problem) report(problem);
        if (subject !== SOLUTION || index >= SEEDS_FOR_SHORTCUTS) continue;
        solved.push({ seed, datasets, work, seconds: (performance.now() - began) / 1000 });
      }
    } catch (error) {
      if (!(error instanceof GradingError)) throw error;
      report(error.detail ?? error.message);
    }
    if (problems.length > 0) return { ok: false, problems, warnings: [], trials };
    onProgress?.((index + 1) / (seeds.length + 1));
  }
  return {
    ok: true,
    problems,
    warnings: await findShortcuts(loadSandbox, exercise, solved),
    trials,
  };
}

const DRIFT_ADVICE = "Use number, pick, token, sample and shuffle, not $RANDOM, shuf or the date.";

/** The reference state must be work that passes the step before. */
async function stepProblems(
  loadSandbox: LoadSandbox,
  { before }: Exercise,
  seed: string,
): Promise<string[]> {
  if (!before || before.checks.length === 0) return [];
  const { problem } = await tryOut(
    loadSandbox,
    before,
    await makeDatasets(loadSandbox, before, seed),
    SOLUTION,
  );
  return problem ? [`in the earlier step "${before.slug}", ${problem}`] : [];
}

async function tryOut(
  loadSandbox: LoadSandbox,
  whole: Exercise,
  datasets: Datasets,
  subject: string,
): Promise<{ work: Work; result: CheckResult; problem?: string }> {
  // A script answers no questions, which are proven apart.
  const exercise = { ...whole, questions: [] };
  const { work, printed } =
    // What runs at the start can be seen only by starting it, and playing no script.
    subject === START && !(datasets.own.snapshot.systems && looksAtLiveState(exercise))
      ? { work: untouched(exercise, datasets.own), printed: "" }
      : await attempt(loadSandbox, exercise, datasets.own, subject);
  const result = await mark(loadSandbox, exercise, datasets, work).catch((error: unknown) => {
    if (!(error instanceof GradingError)) throw error;
    const what = subject === START ? "the untouched start" : subject;
    const detail = `${what} could not be marked: ${error.detail ?? error.message}`;
    throw new GradingError(error.code, error.message, detail);
  });
  if (result.passed === (subject === SOLUTION || OTHER_SOLUTION.test(subject)))
    return { work, result };
  if (subject === START)
    return { work, result, problem: "the untouched start passes every check." };
  if (result.passed) return { work, result, problem: `${subject} passes every check.` };

  // Show the author what the checks found, not the feedback that the author wrote.
  const checks = exercise.checks.map((check) => ({ ...check, feedback: undefined }));
  const plain = await mark(loadSandbox, { ...exercise, checks }, datasets, work);
  const failures = plain.checks.flatMap(({ name, passed, feedback }, index) => {
    const check = checks[index];
    const file = check && "script" in check ? ` (${check.script})` : "";
    return passed ? [] : `"${name}"${file}: ${feedback}`;
  });
  const reasons = failures.join(" And ");
  return {
    work,
    result,
    problem: `${subject} fails ${reasons}${printed && ` It printed: ${printed}`}`,
  };
}

function untouched(exercise: Exercise, { snapshot, values }: Dataset): Work {
  const cwd = absolutePath(render(exercise.directory, values));
  return { snapshot, live: { cwd, processes: [], ports: [] } };
}

/** Grading repeats the set-up, so it must repeat exactly. Git's index holds inode numbers. */
function difference(first: Dataset, second: Dataset): string | undefined {
  const key = [...first.values].find(([name, value]) => second.values.get(name) !== value);
  if (key) return `the key "${key[0]}"`;
  const changes = diffManifests(madeBy(first), madeBy(second));
  return changes.find(({ path }) => !/(^|\/)\.git\//.test(path))?.path;
}

/** Without what an earlier step's solution left, which may well hold a date. */
function madeBy(dataset: Dataset): Manifest {
  return carryOver(NO_FILES, dataset, ".").manifest;
}
