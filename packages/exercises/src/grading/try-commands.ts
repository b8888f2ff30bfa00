import { type Sandbox, snapshotMachines } from "@shellyard/sandbox";
import type { Exercise } from "../format/exercise/exercise.ts";
import { EXERCISE_LIMITS } from "../format/files/limits.ts";
import { drawVariables } from "../format/variants/draw.ts";
import { runsAnswer } from "../format/variants/guessable.ts";
import { looksAtLiveState, observeAfterScript } from "../machines/observe.ts";
import type { Work } from "../machines/work.ts";
import { type Sandboxes, withReusableSandbox } from "../sandboxes/reusable-sandbox.ts";
import { GradingError } from "../shared/errors.ts";
import type { Tree } from "../shared/tree.ts";
import { newMark, quote } from "../shell/script.ts";
import { datasetsFor } from "../starting/prepare.ts";
import { mark } from "./grade.ts";

const COMMAND_SECONDS = 2;

/** Files with all their blobs, and the absolute directory that a shell is in. */
export interface Position {
  snapshot: Tree;
  directory: string;
}

interface Trial {
  commands: readonly string[];
  positions: readonly Position[];
  signal?: AbortSignal | undefined;
}

/**
 * Whether one of the commands would pass every check, from one of the positions: by what it does,
 * by what it prints or submits, or by being submitted itself. All runs in a container of its own.
 */
export async function anySolves(
  sandboxes: Sandboxes,
  exercise: Exercise,
  seed: string,
  { commands, positions, signal }: Trial,
): Promise<boolean> {
  const datasets = await datasetsFor(sandboxes, exercise, seed);
  // Ignore the questions: no command can answer them, and one that passes the other checks gives
  // the solution away.
  const task = { ...exercise, questions: [] };
  return withReusableSandbox(sandboxes, exercise.environment, async (loadSandbox) => {
    const passes = async (work: Work): Promise<boolean> =>
      (await mark(loadSandbox, task, datasets, work)).passed;
    for (const position of positions) {
      // Where the work is done already, no command can be what solves it.
      const live = { cwd: position.directory, processes: [] };
      if (await passes({ snapshot: position.snapshot, live }).catch(asFailure)) continue;
      for (const command of commands) {
        signal?.throwIfAborted();
        const sandbox = await loadSandbox(position.snapshot, datasets.own.boots);
        for (const work of await play(sandbox, exercise, seed, position.directory, command)) {
          if (await passes(work).catch(asFailure)) return true;
        }
      }
    }
    return false;
  });
}

/** Each piece of work that a student could hand in after typing the command. */
async function play(
  sandbox: Sandbox,
  exercise: Exercise,
  seed: string,
  directory: string,
  command: string,
): Promise<Work[]> {
  const { checks } = exercise;
  const needsProcesses = looksAtLiveState(exercise);
  const fence = newMark();
  const { output, cwd, timedOut } = await sandbox.run({
    command: [
      `lab() { [[ $1 != submit ]] || printf %s '${fence}' "\${*:2}" '${fence}'; }`,
      `cd ${quote(directory)}; eval ${quote(command)}`,
    ].join("\n"),
    splitOutput: true,
    timeoutMs: COMMAND_SECONDS * 1000,
    maxOutputBytes: EXERCISE_LIMITS.answerChars,
    keepBackground: needsProcesses,
  });
  const live = await observeAfterScript(sandbox, exercise, drawVariables(exercise, seed), cwd);
  const done = { snapshot: await snapshotMachines(sandbox), live };
  if (needsProcesses && !sandbox.isWritable) await sandbox.stopProcesses();

  const submitted = output.split(fence).at(-2);
  if (submitted !== undefined) return [{ ...done, answer: submitted }];
  if (checks.some(runsAnswer)) return timedOut ? [] : [{ ...done, answer: command }];
  if (!checks.some((check) => "answer" in check)) return [done];
  // `wc` and `du` print a file's name after the number.
  const answers = new Set([output, output.trim().split(/\s/)[0] ?? ""]);
  return [...answers].map((answer) => ({ ...done, answer }));
}

/** Work that cannot be marked solves nothing. A container that fails says nothing either way. */
function asFailure(error: unknown): false {
  if (error instanceof GradingError && error.code !== "unavailable") return false;
  throw error;
}
