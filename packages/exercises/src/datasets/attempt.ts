import { type Exercise, scriptOf } from "../format/exercise/exercise.ts";
import { OTHER_SOLUTION, SOLUTION } from "../format/files/files.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import { render, type Values } from "../format/schema/template.ts";
import { looksAtLiveState, observeAfterScript } from "../machines/observe.ts";
import type { Work } from "../machines/work.ts";
import { type LoadSandbox, snapshotSince } from "../sandboxes/reusable-sandbox.ts";
import { brokenExercise } from "../shared/errors.ts";
import { absolutePath } from "../shared/tree.ts";
import { assignments, complaint, newMark, quote, sourced } from "../shell/script.ts";
import type { Dataset } from "./setup.ts";

const SOLUTION_SECONDS = EXERCISE_LIMITS.scriptSeconds;

/**
 * Runs a solution script as a student would type it: from the start, with the variables but not the
 * keys, and carrying on past a command that fails. With other `variables`, it simulates a student
 * who copies a neighbour.
 */
export async function attempt(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  { snapshot, values, boots }: Dataset,
  file: string,
  { variables: others, seconds = SOLUTION_SECONDS }: { variables?: Values; seconds?: number } = {},
): Promise<{ work: Work; printed: string }> {
  const sandbox = await loadSandbox(snapshot, boots);
  const variables = new Map([...values].filter(([name]) => !exercise.keys.includes(name)));
  const needsProcesses = looksAtLiveState(exercise);
  const script = scriptOf(exercise, file);
  const mark = newMark();
  const result = await sandbox.run({
    command: [
      assignments(others ?? variables),
      // A wrong solution that is not even bash would fail, and so prove nothing.
      `bash -n /dev/fd/9 9< <(printf '%s\\n' ${quote(script)}) || exit`,
      `exec 3>&1; printf %s '${mark}'`,
      `lab() { [[ $1 != submit ]] || printf %s '${mark}' "\${*:2}" '${mark}' >&3; }`,
      sourced(script),
    ].join("\n"),
    cwd: absolutePath(render(exercise.directory, values)),
    timeoutMs: seconds * 1000,
    maxOutputBytes: 2 ** 20,
    keepBackground: needsProcesses,
  });
  if (result.timedOut) throw brokenExercise(`${file} ran for more than ${seconds} s.`);
  if (!result.output.includes(mark)) throw brokenExercise(complaint(file, result.output));

  // The parts alternate between printed text and submitted answers.
  const parts = result.output.split(mark).slice(1);
  const live = await observeAfterScript(sandbox, exercise, variables, result.cwd);
  const answer = parts.findLast((_, index) => index % 2 === 1);
  const work = { snapshot: await snapshotSince(sandbox, snapshot), answer, live };
  // `loadSandbox` itself halts a machine whose system files can change.
  if (needsProcesses && !sandbox.isWritable) await sandbox.stopProcesses();
  return { work, printed: complaint(file, parts.filter((_, index) => index % 2 === 0).join("")) };
}

/** What each right solution of an exercise leaves running. */
export async function leftBySolutions(
  loadSandbox: LoadSandbox,
  exercise: Exercise,
  dataset: Dataset,
): Promise<Work["live"][]> {
  const left: Work["live"][] = [];
  for (const file of exercise.files.keys()) {
    if (file !== SOLUTION && !OTHER_SOLUTION.test(file)) continue;
    left.push((await attempt(loadSandbox, exercise, dataset, file)).work.live);
  }
  return left;
}
