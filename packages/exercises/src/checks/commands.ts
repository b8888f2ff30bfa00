import { type Machine, type RunResult, snapshotMachines } from "@shellyard/sandbox";
import type { Bench } from "../bench.ts";
import type { CheckOf } from "../format/check-schema.ts";
import { ANSWER, render } from "../format/template.ts";
import { copyFor } from "../machines/copy.ts";
import type { Dataset } from "../setup.ts";
import { quote } from "../shell/script.ts";
import { entriesMatching, joinBlobs, overlay, subtreeOf } from "../tree.ts";
import { judgeFiles } from "./files.ts";
import {
  code,
  type Finding,
  firstFinding,
  type Scene,
  stillRunning,
  TOO_MUCH_OUTPUT,
  targetsOf,
  usesKey,
} from "./scene.ts";
import { judgeText } from "./text.ts";

type CommandCheck = CheckOf<"run"> | CheckOf<"rerun">;

const OUTPUT_BYTES = 2 ** 20;

/** Tools read the student's settings, but no start-up code of theirs may run in a check's place. */
const NO_START_UP_CODE = { PYTHONNOUSERSITE: "1" };

const ONLY_ON_OWN_DATA = "It works on your data, but not on other data of the same kind.";

/** Runs a command on a copy of the student's files. What it should print stays out here. */
export async function judgeRun(
  check: CheckOf<"run">,
  scene: Scene,
  bench: Bench,
): Promise<Finding> {
  return judgeCommand(check, check.run, scene, bench, !usesKey(check.run, scene));
}

/** Runs a command on the student's starting data, and then on data that they have never seen. */
export async function judgeRerun(
  check: CheckOf<"rerun">,
  scene: Scene,
  bench: Bench,
  { answer, fresh }: { answer: string; fresh: Dataset[] },
): Promise<Finding> {
  const missing = judgeFiles({ exists: check.keep }, scene);
  if (missing) return missing;
  const kept = targetsOf(check.keep, scene)
    .flatMap(({ path }) => entriesMatching(scene.now, path))
    .flatMap((entry) => subtreeOf(scene.now, entry));

  const rounds = [{ ...scene, snapshot: scene.start }, ...fresh];
  for (const [round, { snapshot, values, originals, boots }] of rounds.entries()) {
    const files = overlay(snapshot, scene.now, kept);
    const staged = {
      ...scene,
      start: snapshot,
      reference: snapshot,
      now: files,
      values,
      originals,
      boots,
    };
    staged.values = new Map([...values, [ANSWER, answer]]);
    const showErrors = round === 0 && !usesKey(check.rerun, scene);
    const finding = await judgeCommand(check, check.rerun, staged, bench, showErrors);
    if (finding === undefined) continue;
    if (round === 0) return finding;
    // Anything more about the fresh data would let a command be fitted to it.
    const stopped = finding === stillRunning(check.timeout);
    return stopped ? `${ONLY_ON_OWN_DATA} ${finding}` : ONLY_ON_OWN_DATA;
  }
  return undefined;
}

async function judgeCommand(
  check: CommandCheck,
  template: string,
  scene: Scene,
  bench: Bench,
  showErrors: boolean,
): Promise<Finding> {
  const { sandbox, machine, directory } = await copyFor(check, scene, bench);
  const outcome = await execute(machine, render(template, scene.values), directory, check.timeout);
  if (outcome.timedOut) return stillRunning(check.timeout);
  if (outcome.truncated) return TOO_MUCH_OUTPUT;

  let finding = judgeOutcome(check, outcome, scene);
  if (finding === undefined && check.after.length > 0) {
    const after = await snapshotMachines(sandbox, { has: (name) => !!scene.now.blobs.get(name) });
    const now = { ...after, blobs: joinBlobs(after, scene.now) };
    const wrong = firstFinding(check.after, (inner) => judgeFiles(inner, { ...scene, now }));
    finding = wrong && `After the command ran, ${wrong.replace(/^The/, "the")}`;
  }
  const lastError = outcome.stderr.trim().split("\n").at(-1);
  if (!finding || !lastError || !showErrors) return finding;
  return `${finding} It last said: ${code(lastError.replace(/^\S*: (eval: )?line \d+: /, ""))}`;
}

function execute(
  machine: Machine,
  command: string,
  directory: string,
  seconds: number,
): Promise<RunResult> {
  return machine.run({
    command: `cd ${quote(directory)} && eval ${quote(command)}`,
    splitOutput: true,
    env: NO_START_UP_CODE,
    timeoutMs: seconds * 1000,
    maxOutputBytes: OUTPUT_BYTES,
  });
}

function judgeOutcome(check: CommandCheck, outcome: RunResult, scene: Scene): Finding {
  const output = check.output && judgeText(check.output, outcome.output, scene);
  if (output) return `The output ${output}.`;
  const errors = check.errors && judgeText(check.errors, outcome.stderr, scene);
  if (errors) return `Standard error ${errors}.`;
  const wanted = check.status ?? outcome.exitCode;
  const right = wanted === "nonzero" ? outcome.exitCode !== 0 : outcome.exitCode === wanted;
  return right ? undefined : `The command ended with status ${outcome.exitCode}.`;
}
