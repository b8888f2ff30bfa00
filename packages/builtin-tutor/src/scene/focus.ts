import { posix } from "node:path";
import type { PastCommand } from "@shellyard/agent";
import { resolvePath } from "@shellyard/agent";
import { outline } from "@shellyard/policy";
import { linesOf } from "../prose.ts";
import type { Action } from "../skills/skill.ts";
import type { Entry, Focus } from "./scene.ts";

/** What "it" and "there" mean at the start of a turn, from the commands that came before. */
export function focusFrom(
  commands: readonly PastCommand[],
  cwd: string,
  entries: readonly Entry[],
): Focus {
  const succeeded = commands.filter(({ exitCode }) => exitCode === 0).toReversed();
  const isFolder = (path: string) =>
    entries.some((entry) => entry.path === path && entry.kind === "directory");
  const last = commands.at(-1);
  const printed =
    last?.exitCode === 0 &&
    last.cwd === cwd &&
    last.output !== "" &&
    outline(last.command).kind === "inspection";
  const copy = succeeded.find(({ command }) => command.startsWith("cp "));
  return {
    topics: succeeded
      .flatMap((past) => topicsOf(past, isFolder))
      .filter((paths) => paths.length > 0),
    original: copy && operandsOf(copy)[0],
    previousDirectory: succeeded.find((past) => past.cwd !== cwd)?.cwd,
    printed: printed ? last.command : undefined,
  };
}

function operandsOf({ command, cwd }: PastCommand): string[] {
  const { paths, changedPaths, commands } = outline(command);
  const last = commands.at(-1);
  const operands = (last?.args ?? [])
    .map(({ value }) => value ?? "")
    .filter((value) => /^[^-]/.test(value));
  const transfers = last?.name === "cp" || last?.name === "mv" || last?.name === "cd";
  const named = transfers ? operands : changedPaths.length > 0 ? changedPaths : paths;
  return [...new Set(named.map((path) => resolvePath(cwd, path)))];
}

function topicsOf(past: PastCommand, isFolder: (path: string) => boolean): string[][] {
  if (/^(?:find|grep -\w*l|ls .*\*)(?!.*\|)/.test(past.command)) {
    return [linesOf(past.output).map((line) => resolvePath(past.cwd, line.trim()))];
  }
  const paths = operandsOf(past);
  const target = paths.at(-1);
  if (!target || !/(?:^|&& )(?:cp|mv) /.test(past.command)) {
    // A plain `ls` or `pwd` does not change the subject.
    return [paths.filter((path) => path !== past.cwd)];
  }
  if (!isFolder(target)) return [[target]];
  const moved = paths.slice(0, -1).map((path) => posix.join(target, posix.basename(path)));
  return [moved, [target]];
}

/** The focus once an action has printed `output`. */
export function focusAfter(focus: Focus, action: Action, cwd: string, output: string): Focus {
  const paths = action.printsPaths
    ? linesOf(output).map((line) => resolvePath(cwd, line))
    : action.about?.map(({ path }) => path).filter((path) => path !== cwd || action.goesTo);
  const subject = paths && (paths.length > 0 || action.printsPaths) ? [paths] : [];
  return {
    topics: [...subject, ...(action.folder ? [[action.folder]] : []), ...focus.topics],
    original: action.original ?? focus.original,
    previousDirectory: action.goesTo ? cwd : focus.previousDirectory,
    printed: action.changes || action.call ? undefined : action.command,
  };
}
