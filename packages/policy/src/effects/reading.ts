import { LIMITS } from "../decision/limits.ts";
import type { Entry } from "../files/disk.ts";
import { absolute, child } from "../files/paths.ts";
import { resolvePath } from "../files/resolve.ts";
import type { Field, Step } from "../state/step.ts";
import { isKnown, knownDirectory } from "../text/unknown.ts";
import { locate } from "./locate.ts";

/** The longest name that Linux allows. */
const MAX_NAME = 255;

export function read(step: Step, word: Field): string | undefined {
  const path = locate(step, word);
  if (path !== undefined) step.record({ kind: "read", path });
  return path;
}

/** The text of a file that a program takes settings from, or undefined if it cannot be known. */
export function settingsText({ shell, analysis }: Step, name: string): string | undefined {
  const text = absolute(shell.cwd, name);
  if (!isKnown(text)) return undefined;
  const { path, certain } = resolvePath(shell.tree, text);
  // The program cannot read a blocked file, and a reason must not quote one.
  if (analysis.bounds.blockedBy(path)) return "";
  return certain ? shell.tree.text(path) : undefined;
}

/** Checks an unknown program's argument, in case it is a path. */
export function mention(step: Step, word: Field): void {
  const value = word.text.replace(/^-[^=/]*=|^-[A-Za-z](?=[./])|^\w+=(?=[./])|^file:\/\//, "");
  const text = isKnown(value) ? value : knownDirectory(value);
  if (text.split("/").some((name) => name.length > MAX_NAME)) return;
  const path = locate(step, { ...word, text });
  if (path !== undefined && step.shell.tree.at(path)) step.record({ kind: "read", path });
}

/** A recursive read that follows the symlinks it meets. */
export function readThroughLinks(step: Step, word: Field): void {
  if (read(step, word) !== undefined) walk(step, word, true, () => true);
}

export interface Found {
  /** The path as the program would print it. */
  readonly text: string;
  readonly entry: Entry;
  readonly depth: number;
}

/**
 * Visits a path and all below it, descending while `visit` says so. Blocked paths are passed
 * over, because the kernel keeps them closed.
 */
export function walk(
  step: Step,
  start: Field,
  followLinks: boolean,
  visit: (found: Found) => boolean,
): void {
  const { tree } = step.shell;
  const queue = [{ text: start.text, path: locate(step, start), above: [] as string[] }];
  for (const [count, { text, path: name, above }] of queue.entries()) {
    if (name === undefined || step.analysis.bounds.blockedBy(name)) continue;
    const follow = followLinks && tree.at(name)?.kind === "symlink";
    const path = follow ? locate(step, { ...start, text: name }) : name;
    const entry = path === undefined ? undefined : tree.at(path);
    if (count > LIMITS.walk || entry?.kind === "unreadable") {
      step.flag("many-files", start);
      return;
    }
    if (path === undefined || !entry || above.includes(path)) continue;
    if (!visit({ text, entry, depth: above.length }) || entry.kind !== "directory") continue;
    const ancestors = [...above, path];
    for (const item of tree.list(path)) {
      queue.push({ text: child(text, item), path: child(path, item), above: ancestors });
    }
  }
}
