import { posix } from "node:path";
import { type PastCommand, resolvePath } from "@shellyard/agent";
import { outline } from "@shellyard/policy";

/** What the conversation is about: the meaning of "it", "them", "there" and "the result". */
export interface Focus {
  /** The paths of the latest commands that named any, latest first. */
  topics: readonly (readonly string[])[];
  /** The paths that the very last command found, or the several that it named. */
  them: readonly string[];
  /** Something else has been talked about since, so "it" may no longer be the latest topic. */
  isStale?: boolean;
  lastCommand?: string | undefined;
  /** The last command, if all that it did was print. */
  printed?: string | undefined;
  /** The source of the latest copy. */
  original?: string | undefined;
  previousDirectory?: string | undefined;
}

export const NO_FOCUS: Focus = { topics: [], them: [] };
const MOST_TOPICS = 3;

/** Whether each line that the command prints is a path. */
export function printsPaths(command: string): boolean {
  return /^(?:find|grep -\w*[lL]\w*|ls (?:-d )?(?!-)\S*\*\S*)(?: |$)(?!.*(?:[|>]|-delete))/.test(
    command,
  );
}

export function focusOn(focus: Focus, ...topics: (readonly string[])[]): Focus {
  const [latest = []] = topics;
  const them = latest.length > 1 ? latest : [];
  if (latest.length === 0) return { ...focus, them };
  const all = [...topics, ...focus.topics].slice(0, MOST_TOPICS);
  return { ...focus, topics: all, them, isStale: false };
}

export function focusAfter(focus: Focus, past: Omit<PastCommand, "actor">): Focus {
  const { command, cwd, exitCode, output } = past;
  const { kind, paths, changedPaths, commands } = outline(command);
  const { name, args = [] } = commands.at(-1) ?? {};
  const absolute = (path: string): string => resolvePath(cwd, path);
  const next: Focus = { ...focus, lastCommand: command, printed: undefined };
  // `grep` exits with 1 when it finds nothing, and that is no failure.
  if (exitCode !== 0 && !(name === "grep" && exitCode === 1)) return { ...next, ...NO_FOCUS };
  if (name === "cd") next.previousDirectory = cwd;
  else if (kind === "inspection" && name !== "history") next.printed = command;

  if (printsPaths(command)) {
    const found = output.split("\n").filter(Boolean).map(absolute);
    return { ...next, topics: [found], them: found, isStale: false };
  }
  const operands = args.map(({ value }) => value).filter((value) => !value.startsWith("-"));
  const target = operands.pop();
  if ((name === "cp" || name === "mv") && target) {
    if (name === "cp")
      next.original = operands.length === 1 ? absolute(operands.join()) : undefined;
    if (!/(?:^\.\.?|\/\.{0,2})$/.test(target)) return focusOn(next, [absolute(target)]);
    const arrived = operands.map((path) => absolute(posix.join(target, posix.basename(path))));
    return focusOn(next, arrived, [absolute(target)]);
  }
  // A folder that was made only to hold the file is not what the command was about.
  const named = (changedPaths.length > 0 ? changedPaths : paths).map(absolute);
  const leaves = named.filter((path) => !named.some((other) => other.startsWith(`${path}/`)));
  return focusOn(
    next,
    leaves.filter((path) => path !== cwd),
  );
}
