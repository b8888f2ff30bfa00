import { resolvePath } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { Question } from "../grammar/question.ts";
import type { Selection } from "../workspace/selection.ts";
import type { Entry, Workspace } from "../workspace/workspace.ts";
import { type Action, writing } from "./action.ts";

/** Undefined for a file that is too large to look at. */
export async function lacksFinalNewline(
  entry: Entry,
  workspace: Workspace,
): Promise<boolean | undefined> {
  if (!entry.size) return false;
  const text = await workspace.text(entry);
  return text === undefined ? undefined : !text.endsWith("\n");
}

/** Sends a command's output to a file. What is appended starts on a line of its own. */
export async function redirect(
  source: string,
  target: Selection,
  isAppended: boolean,
  workspace: Workspace,
): Promise<Action | Question> {
  const { path } = target.first;
  if (outline(source).paths.some((read) => resolvePath(workspace.cwd, read) === path)) {
    return new Question(
      `One command cannot both read ${target.label} and write to it. Choose another name for the result.`,
      { next: source.startsWith("sort") ? [`Sort ${target.said} in place`] : [] },
    );
  }
  const isOpen = isAppended && (await lacksFinalNewline(target.first, workspace));
  // This `sed` script adds a newline only where one is missing.
  const ifUnknown = isOpen === undefined ? `sed -i '$a\\' ${target.args} && ` : "";
  const close = isOpen ? `echo >> ${target.args} && ` : ifUnknown;
  const command = `${close}${source} ${isAppended ? ">>" : ">"} ${target.args}`;
  const action = await writing(command, [{ path, kind: "file" }], workspace);
  return { ...action, next: [`Show ${target.said}`] };
}
