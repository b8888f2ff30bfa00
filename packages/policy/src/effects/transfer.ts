import { basename } from "node:path/posix";
import { absolute, child, isWithin, parentOf } from "../files/paths.ts";
import { resolvePath } from "../files/resolve.ts";
import type { Field, Step } from "../state/step.ts";
import { ANY, isKnown } from "../text/unknown.ts";
import { locate, locateToChange } from "./locate.ts";
import { read } from "./reading.ts";
import { locateToVacate, write } from "./writing.ts";

export interface Transfer {
  readonly from: Field;
  readonly to: Field;
}

/** Pairs each source of `cp`, `mv` or `ln` with the name that it will get. */
export function pairUp(
  step: Step,
  operands: readonly Field[],
  options: { readonly into: Field | undefined; readonly exactName: boolean },
): Transfer[] {
  const target = options.into ?? operands.at(-1);
  const sources = options.into ? operands : operands.slice(0, -1);
  if (!target) return [];
  const path = locate(step, target);
  const entry = path === undefined ? undefined : step.shell.tree.at(path);
  const isDirectory = entry?.kind === "directory" && !options.exactName;
  const inside = isDirectory || options.into !== undefined || sources.length > 1;
  // If the destination turns out not to exist, the source is given that name instead.
  if (isDirectory && entry.doubtful && !target.text.endsWith("/"))
    step.flag("unknown-path", target);

  return sources.map((from) => {
    const name = isKnown(from.text) ? basename(from.text).replace(/^\.\.$/, ".") : ANY;
    return { from, to: inside ? { ...target, text: child(target.text, name) } : target };
  });
}

export interface CopyOptions {
  readonly recursive: boolean;
  readonly keepExisting: boolean;
  /** Whether a symlink is copied as a symlink. */
  readonly keepLinks: boolean;
}

export function copy(step: Step, transfer: Transfer, options: CopyOptions): void {
  const { from, to } = transfer;
  const source = read(step, from);
  const { tree, cwd } = step.shell;
  const named = tree.at(resolvePath(tree, absolute(cwd, from.text), false).path);
  if (options.keepLinks && named?.kind === "symlink") {
    link(step, transfer, named.target);
  } else if (source !== undefined && tree.at(source)?.kind === "directory") {
    if (options.recursive) copyDirectory(step, source, transfer, options);
    else locate(step, to);
  } else if (!(options.keepExisting && isTaken(step, to))) {
    const effect = write(step, to, options.keepExisting ? "append" : "overwrite");
    if (effect && source !== undefined) effect.from = source;
  }
}

function copyDirectory(
  step: Step,
  source: string,
  { from, to }: Transfer,
  options: CopyOptions,
): void {
  const path = locateToChange(step, to, "file");
  if (path === undefined) return;
  const { tree } = step.shell;
  if (tree.at(path)?.kind !== "directory" || isWithin(path, source)) {
    locateToChange(step, to, "file", true);
    step.flagPath("create-directory", to, path);
    step.record({ kind: "mkdir", path, from: source });
    step.changeFiles(() => tree.withCopy(source, path));
    return;
  }
  for (const name of tree.list(source)) {
    if (step.analysis.bounds.blockedBy(child(source, name))) continue;
    const below = (word: Field): Field => ({ ...word, text: child(word.text, name) });
    copy(step, { from: below(from), to: below(to) }, options);
  }
}

export function move(step: Step, { from, to }: Transfer, keepExisting: boolean): void {
  locate(step, from);
  const source = locateToVacate(step, from);
  const path = locateToChange(step, to, "name", true);
  if (keepExisting && isTaken(step, to)) return;
  const before = step.shell.tree;
  const replaced = path === undefined ? undefined : before.at(path);
  if (replaced?.populated && !keepExisting) step.flagPath("overwrite", to, path);
  step.record({ kind: "move", path, from: source });
  if (source === undefined || path === undefined || isWithin(path, source)) return;

  step.analysis.moved.add(source);
  const after = before.withCopy(source, path).with(source, undefined);
  const sure = !(replaced && keepExisting) && before.at(parentOf(path))?.kind === "directory";
  step.changeFiles(() => (sure ? after : after.or(before)));
}

/** Makes a symlink with the given target, or without one a hard link. */
export function link(step: Step, { from, to }: Transfer, target: string | undefined): void {
  const path = locateToChange(step, to, "name");
  // A symlink's target is relative to the link, not to the working directory.
  const base = path === undefined ? step.shell.cwd : parentOf(path);
  const source =
    target === undefined
      ? locateToChange(step, from, "file")
      : locate(step, { ...from, text: absolute(base, target) });
  step.flagPath("link", to, path);
  step.record({ kind: "link", path, from: source });
  if (path === undefined || (target !== undefined && !isKnown(target))) return;
  const kind = target === undefined ? "file" : "symlink";
  step.changeFiles((tree) => tree.with(path, { kind, target, populated: true }));
}

function isTaken(step: Step, word: Field): boolean {
  const path = locate(step, word, "name");
  const entry = path === undefined ? undefined : step.shell.tree.at(path);
  return entry !== undefined && !entry.doubtful;
}
