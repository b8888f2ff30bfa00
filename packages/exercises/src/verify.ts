import type { CheckResult } from "@shellyard/protocol";
import { diffManifests, type Manifest } from "@shellyard/sandbox";
import { attempt } from "./attempt.ts";
import { type Bench, type Sandboxes, withBench } from "./bench.ts";
import { carryOver, NO_FILES } from "./carry-over.ts";
import { GradingError } from "./errors.ts";
import type { Exercise } from "./format/exercise.ts";
import { OTHER_SOLUTION, SETUP, SOLUTION, WRONG_SOLUTION } from "./format/files.ts";
import { hasSetup } from "./format/machine-faults.ts";
import { render } from "./format/template.ts";
import { mark, type Work } from "./grade.ts";
import { looksAtLiveState } from "./machines/observe.ts";
import { questionProblems } from "./questions/prove.ts";
import { type Dataset, type Datasets, makeDataset, makeDatasets } from "./setup.ts";
import { absolutePath } from "./tree.ts";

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
  trials: Trial[];
}

const START = "start";
const DEFAULT_SEEDS = ["1", "2", "3"];

/**
 * Proves an exercise for each seed: the untouched start fails, each solution passes and each wrong
 * one fails, each question can be answered, and the step before leaves a state that passes. It
 * rejects, with a `GradingError`, only if a container fails.
 */
export async function verify(
  sandboxes: Sandboxes,
  exercise: Exercise,
  { seeds = DEFAULT_SEEDS }: { seeds?: readonly string[] } = {},
): Promise<Verification> {
  if (seeds.length === 0) throw new RangeError("An exercise needs at least one seed to verify.");
  const problems: string[] = [];
  const trials: Trial[] = [];
  const scripts = [...exercise.files.keys()].filter(
    (path) => OTHER_SOLUTION.test(path) || WRONG_SOLUTION.test(path),
  );

  const subjects = exercise.checks.length > 0 ? [START, SOLUTION, ...scripts] : [];

  // All these scripts have one author, so they can share a container.
  await withBench(sandboxes, exercise.environment, async (bench) => {
    for (const seed of seeds) {
      const report = (problem: string): void => void problems.push(`Seed ${seed}: ${problem}`);
      try {
        const datasets = await makeDatasets(bench, exercise, seed);
        if (seed === seeds[0] && hasSetup(exercise)) {
          const drift = difference(datasets.own, await makeDataset(bench, exercise, seed, 0));
          if (drift) report(`${SETUP} makes ${drift} differently each time. ${DRIFT_ADVICE}`);
        }
        if (seed === seeds[0]) (await stepProblems(bench, exercise, seed)).forEach(report);
        (await questionProblems(bench, exercise, datasets)).forEach(report);
        for (const subject of subjects) {
          const { result, problem } = await tryOut(bench, exercise, datasets, subject);
          trials.push({ seed, subject, result });
          if (problem) report(problem);
        }
      } catch (error) {
        if (!(error instanceof GradingError)) throw error;
        report(error.detail ?? error.message);
      }
      if (problems.length > 0) return;
    }
  });
  return { ok: problems.length === 0, problems, trials };
}

const DRIFT_ADVICE = "Use number, pick, token, sample and shuffle, not $RANDOM, shuf or the date.";

/** The reference state must be work that passes the step before. */
async function stepProblems(bench: Bench, { before }: Exercise, seed: string): Promise<string[]> {
  if (!before || before.checks.length === 0) return [];
  const { problem } = await tryOut(
    bench,
    before,
    await makeDatasets(bench, before, seed),
    SOLUTION,
  );
  return problem ? [`in the earlier step "${before.slug}", ${problem}`] : [];
}

async function tryOut(
  bench: Bench,
  whole: Exercise,
  datasets: Datasets,
  subject: string,
): Promise<{ result: CheckResult; problem?: string }> {
  // A script answers no questions, which are proven apart.
  const exercise = { ...whole, questions: [] };
  const { work, printed } =
    // What runs at the start can be seen only by starting it, and playing no script.
    subject === START && !(datasets.own.snapshot.systems && looksAtLiveState(exercise))
      ? { work: untouched(exercise, datasets.own), printed: "" }
      : await attempt(bench, exercise, datasets.own, subject);
  const result = await mark(bench, exercise, datasets, work).catch((error: unknown) => {
    if (!(error instanceof GradingError)) throw error;
    const what = subject === START ? "the untouched start" : subject;
    const detail = `${what} could not be marked: ${error.detail ?? error.message}`;
    throw new GradingError(error.code, error.message, detail);
  });
  if (result.passed === (subject === SOLUTION || OTHER_SOLUTION.test(subject))) return { result };
  if (subject === START) return { result, problem: "the untouched start passes every check." };
  if (result.passed) return { result, problem: `${subject} passes every check.` };

  // An author needs what the checks found, not their own words back.
  const checks = exercise.checks.map((check) => ({ ...check, feedback: undefined }));
  const plain = await mark(bench, { ...exercise, checks }, datasets, work);
  const failures = plain.checks.flatMap(({ name, passed, feedback }, index) => {
    const check = checks[index];
    const file = check && "script" in check ? ` (${check.script})` : "";
    return passed ? [] : `"${name}"${file}: ${feedback}`;
  });
  const reasons = failures.join(" And ");
  return { result, problem: `${subject} fails ${reasons}${printed && ` It printed: ${printed}`}` };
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
