import { posix } from "node:path";
import { code, relativePath } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { counted, listed, spoken } from "../prose/prose.ts";
import type { Entry, Workspace } from "./workspace.ts";

/** One or more paths, in each form that a skill needs. */
export interface Selection {
  entries: readonly Entry[];
  first: Entry;
  /** For a command line: quoted, and never taken for an option. */
  args: string;
  /** For a sentence, in Markdown. */
  label: string;
  /** The first path, for a suggested request. */
  said: string;
  /** They are what is left of a set after "except", so to show them is to list them. */
  isRemainder?: boolean;
}

const MOST_NAMED = 6;

/** The path as a student in the working directory would type it. */
export function relative({ cwd }: Workspace, path: string): string {
  return path === posix.dirname(cwd) ? ".." : relativePath(cwd, path);
}

export function argument(workspace: Workspace, path: string): string {
  const name = relative(workspace, path);
  return quote(/^[-~]/.test(name) ? `./${name}` : name);
}

export function select(workspace: Workspace, first: Entry, ...others: Entry[]): Selection {
  const entries = [first, ...others];
  const labels = entries.map(({ path }) =>
    path === workspace.cwd ? "this folder" : code(relative(workspace, path)),
  );
  return {
    entries,
    first,
    args: entries.map(({ path }) => argument(workspace, path)).join(" "),
    label: labels.length > MOST_NAMED ? counted(labels.length, "item") : listed(labels),
    said: spoken(relative(workspace, first.path)),
  };
}

export function selectAll(
  workspace: Workspace,
  [first, ...others]: readonly Entry[],
): Selection | undefined {
  return first && select(workspace, first, ...others);
}
