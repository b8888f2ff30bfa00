import { WORKSPACE } from "@shellyard/protocol";
import { type Machine, type RunResult, snapshotMachines } from "@shellyard/sandbox";
import type { Dataset } from "../datasets/setup.ts";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { ANSWER, render } from "../format/schema/template.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { entriesMatching, joinBlobs, overlay, subtreeOf, type Tree } from "../shared/tree.ts";
import { quote } from "../shell/script.ts";
import {
  type CheckContext,
  code,
  type Finding,
  firstFinding,
  stillRunning,
  TOO_MUCH_OUTPUT,
  targetsOf,
  usesKey,
  type Verdict,
} from "./context.ts";
import { judgeFiles } from "./files.ts";
import { copyFor } from "./machine-copy.ts";
import { printsOnlyTheirs } from "./own-output.ts";
import { judgeText } from "./text.ts";

type CommandCheck = CheckOf<"run"> | CheckOf<"rerun">;

const OUTPUT_BYTES = 2 ** 20;

/**
 * Tools may read the student's settings, but the student's start-up code must not run, since it
 * could replace a check.
 */
const NO_START_UP_CODE = { PYTHONNOUSERSITE: "1" };

const ONLY_ON_OWN_DATA = "It works on your data, but not on other data of the same kind.";

/** Whether a check's command runs on the student's own data with no key, so may be quoted. */
export function isOpenCommand(check: CommandCheck, context: CheckContext): boolean {
  return !usesKey(commandOf(check), context);
}

/**
 * Runs a command on the student's own data: a `run` on a copy of their files, and a `rerun` on
 * their starting files. The expected output never enters the sandbox.
 */
export async function judgeOnOwnData(
  check: CommandCheck,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  answer: string,
): Promise<Verdict> {
  const isOpen = isOpenCommand(check, context);
  if ("run" in check) return judgeCommand(check, context, loadSandbox, isOpen);
  const missing = judgeFiles({ exists: check.keep }, context);
  if (missing) return { finding: missing };
  // The keys belong to the set-up's data, whatever the student brought from an earlier step.
  const own = { ...context, snapshot: context.reference ?? context.start };
  return judgeCommand(check, stage(check, context, own, answer), loadSandbox, isOpen);
}

/** Runs a command that has passed on the student's data again, on data that they have never seen. */
export async function judgeOnFreshData(
  check: CheckOf<"rerun">,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  { answer, fresh }: { answer: string; fresh: Dataset[] },
): Promise<Finding> {
  for (const data of fresh) {
    const { finding } = await judgeCommand(
      check,
      stage(check, context, data, answer),
      loadSandbox,
      false,
    );
    if (finding === undefined) continue;
    // Say nothing more about the fresh data, or a student could tailor a command to it.
    const stopped = finding === stillRunning(check.timeout);
    return stopped ? `${ONLY_ON_OWN_DATA} ${finding}` : ONLY_ON_OWN_DATA;
  }
  return undefined;
}

/** One run of the set-up, with the files that the check keeps of the student's. */
function stage(
  check: CheckOf<"rerun">,
  context: CheckContext,
  data: Pick<CheckContext, "values" | "originals" | "boots"> & { snapshot: Tree },
  answer: string,
): CheckContext {
  const { snapshot, originals, boots } = data;
  const kept = targetsOf(check.keep, context)
    .flatMap(({ path }) => entriesMatching(context.now, path))
    .flatMap((entry) => subtreeOf(context.now, entry));
  const now = overlay(snapshot, context.now, kept);
  const values = new Map([...data.values, [ANSWER, answer]]);
  return { ...context, start: snapshot, reference: snapshot, now, values, originals, boots };
}

function commandOf(check: CommandCheck): string {
  return "run" in check ? check.run : check.rerun;
}

async function judgeCommand(
  check: CommandCheck,
  context: CheckContext,
  loadSandbox: LoadSandbox,
  isOpen: boolean,
): Promise<Verdict> {
  const { sandbox, machine, directory } = await copyFor(check, context, loadSandbox);
  const command = render(commandOf(check), context.values);
  const outcome = await execute(machine, command, directory, check.timeout);
  const isShown = isOpen && machine === sandbox && printsOnlyTheirs(commandOf(check));
  const output = isShown ? outcome.output : undefined;
  if (outcome.timedOut) return { finding: stillRunning(check.timeout), output };
  if (outcome.truncated) return { finding: TOO_MUCH_OUTPUT, output };

  let finding = judgeOutcome(check, outcome, context);
  if (finding === undefined && check.after.length > 0) {
    const after = await snapshotMachines(sandbox, { has: (name) => !!context.now.blobs.get(name) });
    const now = { ...after, blobs: joinBlobs(after, context.now) };
    const wrong = firstFinding(check.after, (inner) => judgeFiles(inner, { ...context, now }));
    finding = wrong && `After the command ran, ${wrong.replace(/^The/, "the")}`;
  }
  if (!finding || !isOpen) return { finding };
  return { finding: finding + lastComplaint(outcome.stderr, directory), output };
}

/** The last line of standard error, and where the command ran if that may be why. */
function lastComplaint(stderr: string, directory: string): string {
  const line = stderr.trim().split("\n").at(-1);
  if (!line) return "";
  const isLost = directory !== WORKSPACE && line.includes("No such file");
  const place = isLost ? ` It ran in ${code(directory.replace(WORKSPACE, "~"))}.` : "";
  return `${place} It last said: ${code(line.replace(/^\S*: (eval: )?line \d+: /, ""))}`;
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

function judgeOutcome(check: CommandCheck, outcome: RunResult, context: CheckContext): Finding {
  const output = check.output && judgeText(check.output, outcome.output, context);
  if (output) return `The output ${output}.`;
  const errors = check.errors && judgeText(check.errors, outcome.stderr, context);
  if (errors) return `Standard error ${errors}.`;
  const wanted = check.status ?? outcome.exitCode;
  const right = wanted === "nonzero" ? outcome.exitCode !== 0 : outcome.exitCode === wanted;
  return right ? undefined : `The command ended with status ${outcome.exitCode}.`;
}
