import { posix } from "node:path";
import type { Proposal, Situation, Step } from "@shellyard/agent";
import { code } from "@shellyard/agent";
import { diagnose } from "./lessons/errors.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { ABILITIES } from "./lessons/small-talk.ts";
import { block } from "./prose.ts";
import { childrenOf, type Scene } from "./scene/scene.ts";
import { spoken } from "./scene/selection.ts";
import type { Action } from "./skills/skill.ts";

const MOST_SUGGESTIONS = 3;

export function succeeded(action: Action, { status, exitCode }: Step): boolean {
  if (status === "suggested") return true;
  return status === "ran" && (exitCode === 0 || (exitCode === 1 && action.mayFindNothing === true));
}

/** What came of one step, in words. */
export async function describeStep(
  action: Action,
  step: Step,
  { sandbox }: Situation,
): Promise<Lesson> {
  const command = code(action.command);
  if (step.status === "suggested") return { text: `Run ${command} at your prompt. ${action.why}` };
  if (step.status === "declined")
    return { text: `${command} was not approved, so I did not run it.` };
  if (step.status !== "ran") return { text: `I may not run ${command}. ${step.output}` };
  if (!succeeded(action, step)) return diagnose(step, sandbox.files);

  const editsInPlace = /^(?:sed -i|chmod)/.test(action.command);
  const result =
    editsInPlace && step.changes?.length === 0
      ? "Nothing changed: the file was that way already, or nothing in it matched."
      : step.movedTo
        ? `You are now in ${code(step.movedTo)}.${step.output && block(step.output)}`
        : action.report(step.output);
  // A command that changes something was explained before the student was asked about it.
  const method = `I used ${command}.${action.changes ? "" : ` ${action.why}`}`;
  return {
    text: `${result}${result.includes("\n") ? "\n\n" : " "}${method}`.trim(),
    next: action.next ?? [],
  };
}

export function describeHowTo(action: Action, request: string): Lesson {
  return { text: `Use ${code(action.command)}. ${action.why}`, next: [request] };
}

export function notUnderstood(clause: string, unknownName: string | undefined): Lesson {
  const text = unknownName
    ? `I could not find a file or folder called ${code(unknownName)}, so I did not understand ${code(clause)}.`
    : `I did not understand ${code(clause.slice(0, 200))}.`;
  return { text: `${text} ${ABILITIES}` };
}

/** The turn's answer, with follow-ups that name real files. */
export function reply(
  said: readonly Lesson[],
  scene: Scene,
  { request, mode }: Situation,
): Proposal {
  const visible = childrenOf(scene, scene.cwd).filter(
    ({ path }) => !posix.basename(path).startsWith("."),
  );
  const [file, folder] = (["file", "directory"] as const).map((kind) =>
    visible.find((entry) => entry.kind === kind),
  );
  const general =
    mode === "hints"
      ? ["Give me a hint", "List the files here", "Where am I?"]
      : [
          "List the files here",
          file ? `Show ${spoken(scene, file.path)}` : 'Write "hello" to hello.txt',
          folder ? `Go into ${spoken(scene, folder.path)}` : "Create a folder called notes",
          "Where am I?",
        ];
  const ideas = [...(said.at(-1)?.next ?? []), ...general].map(
    (idea) => idea.charAt(0).toUpperCase() + idea.slice(1),
  );
  const tryNext = [...new Set(ideas)].filter(
    (idea) => idea.toLowerCase() !== request.toLowerCase(),
  );
  return {
    kind: "reply",
    text: said.map(({ text }) => text).join("\n\n"),
    tryNext: tryNext.slice(0, MOST_SUGGESTIONS),
  };
}
