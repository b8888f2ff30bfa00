import { posix } from "node:path";
import { code, type Situation, type Step } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { diagnose } from "./answers/diagnose.ts";
import { explainParts } from "./answers/explain.ts";
import { block, listed, type Message } from "./prose/prose.ts";
import type { Action } from "./skills/action.ts";
import { relative } from "./workspace/selection.ts";
import { Workspace } from "./workspace/workspace.ts";

const MOST_NAMED = 6;
const VERBS = { created: "created", modified: "changed", deleted: "deleted" };

export function succeeded({ status, exitCode, command, output }: Step): boolean {
  if (status === "suggested") return true;
  // For these programs, exit code 1 is an answer, unless it came from a command before them.
  const { commands } = outline(command);
  const mayFindNothing = ["grep", "diff"].includes(commands.at(-1)?.name ?? "");
  const isAnswer = mayFindNothing && (commands.length === 1 || /^0?\s*$/.test(output));
  return status === "ran" && (exitCode === 0 || (exitCode === 1 && isAnswer));
}

/** What came of one step, from what the gate saw happen. */
export async function describeStep(
  action: Action,
  step: Step,
  { sandbox }: Situation,
): Promise<Message> {
  const command = code(action.command);
  if (step.status === "declined")
    return { text: `${command} was not approved, so I did not run it.` };
  if (step.status === "suggested")
    return { text: `The command is ${command}.\n\n${await explainParts(action.command, sandbox)}` };
  if (step.status !== "ran") return { text: `I may not run ${command}. ${step.output}` };

  const workspace = new Workspace(sandbox.files, step.cwd);
  const changes = describeChanges(step, workspace);
  if (!succeeded(step)) {
    const diagnosis = await diagnose(step, workspace);
    return {
      ...diagnosis,
      text: diagnosis.text + (changes && `\n\nA part of it was done. ${changes}`),
    };
  }
  const printed = step.output && `It printed:${block(step.output)}`;
  const moved = step.movedTo && `You are now in ${code(step.movedTo)}.`;
  const nothing =
    action.effects && step.changes ? "Nothing changed." : "It gave no error, and printed nothing.";
  const result =
    action.report?.(step.output) ??
    ([changes, moved, printed].filter(Boolean).join(" ") || nothing);
  // A command that does more than print was explained before the student was asked about it.
  const parts = action.effects ? "" : `\n\n${await explainParts(action.command, sandbox)}`;
  return {
    text: `${result}${result.includes("\n") ? "\n\n" : " "}I used ${command}.${parts}`,
    next: action.next,
  };
}

/** The files that were seen to change, in sentences. */
function describeChanges({ changes = [], command }: Step, workspace: Workspace): string {
  const pathsOf = (kind: string): string[] =>
    changes.filter(({ change }) => change === kind).map(({ path }) => path);
  const named = (paths: readonly string[]): string => {
    const tops = paths.filter((path) => !paths.includes(posix.dirname(path)));
    const names = tops.slice(0, MOST_NAMED).map((path) => code(relative(workspace, path)));
    return listed(tops.length > MOST_NAMED ? [...names, "others"] : names);
  };
  const { commands } = outline(command);
  const onlyMoves = commands.every(({ name }) => name === "mv" || name === "mkdir");
  const [gone, arrived] = [pathsOf("deleted"), [...pathsOf("created"), ...pathsOf("modified")]];
  if (onlyMoves && gone.length > 0 && arrived.length > 0) {
    const holders = arrived.map((path) => posix.dirname(path));
    return `I moved ${named(gone)} to ${named(arrived.filter((path) => !holders.includes(path)))}.`;
  }
  if (commands.every(({ name }) => name === "chmod") && arrived.length > 0)
    return `I changed the permissions of ${named(arrived)}.`;
  return Object.entries(VERBS)
    .flatMap(([kind, verb]) =>
      pathsOf(kind).length > 0 ? `I ${verb} ${named(pathsOf(kind))}.` : [],
    )
    .join(" ");
}
