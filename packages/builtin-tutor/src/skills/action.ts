import { posix } from "node:path";
import type { ToolCall } from "@shellyard/agent";
import type { Reader } from "../grammar/rule.ts";
import { block } from "../prose/prose.ts";
import { argument } from "../workspace/selection.ts";
import { type Effects, type Entry, isWithin, type Workspace } from "../workspace/workspace.ts";

/**
 * One command. It carries no account of itself: the explanation comes from the command's parse, and
 * the report of a change from the files.
 */
export interface Action {
  command: string;
  /** The tool that stands for the command, where a fresh shell could not run it. */
  call?: ToolCall;
  /** Set if it does more than print. */
  effects?: Effects;
  /** Puts what it printed into words. Undefined shows the output as it is. */
  report?(output: string): string | undefined;
  /** Requests that follow on well. */
  next?: string[];
}

/** One thing that the tutor can do, with the ways to ask for it. */
export type Skill = Reader<Action>;

/** A report that shows the output under a heading, or says that there was none. */
export function showing(heading: string, ifEmpty: string): Action["report"] {
  return (output) => (output === "" ? ifEmpty : `${heading}:${block(output)}`);
}

/** A report of a count, made only if a number is all that the command printed. */
export function counting(sentence: (count: number) => string): Action["report"] {
  return (output) => {
    const count = /^\s*(\d+)(?: [^\n]*)?\n?$/.exec(output)?.[1];
    return count === undefined ? undefined : sentence(Number(count));
  };
}

/** A command that writes these entries, after `mkdir -p` for any folder that is not there yet. */
export async function writing(
  command: string,
  writes: readonly Entry[],
  workspace: Workspace,
): Promise<Action> {
  const parents = [...new Set(writes.map(({ path }) => posix.dirname(path)))];
  const missing = (await Promise.all(parents.map((path) => workspace.entry(path))))
    .filter(({ path, kind }) => !kind && isWithin(workspace.cwd, path))
    .map(({ path }): Entry => ({ path, kind: "directory" }));
  const mkdir = `mkdir -p ${missing.map(({ path }) => argument(workspace, path)).join(" ")} && `;
  return {
    command: (missing.length > 0 ? mkdir : "") + command,
    effects: { writes: [...missing, ...writes] },
  };
}
