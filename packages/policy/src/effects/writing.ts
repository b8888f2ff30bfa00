import { dirname } from "node:path/posix";
import { absolute, isWithin, parentOf } from "../files/paths.ts";
import { resolvePath } from "../files/resolve.ts";
import type { DraftEffect } from "../state/analysis.ts";
import type { Field, Step } from "../state/step.ts";
import { locate, locateToChange } from "./locate.ts";

/** Files that show a size of zero, yet change the system when written. */
const SYSTEM_FILE = /^\/(?:proc|sys|dev)\/(?!shm\/)/;

/** Opens a file to write it from the start, to add to it, or only to make sure that it exists. */
export function write(
  step: Step,
  word: Field,
  how: "overwrite" | "append" | "touch" = "overwrite",
): DraftEffect | undefined {
  const path = locateToChange(step, word, "file");
  if (path === undefined) return undefined;
  const entry = step.shell.tree.at(path);
  if (entry?.kind === "directory" && how !== "touch") return undefined;

  const loses = (how === "overwrite" && entry?.populated) || SYSTEM_FILE.test(path);
  if (loses) step.flagPath("overwrite", word, path);
  if (how !== "touch" || !entry) {
    step.changeFiles((tree) => tree.with(path, { kind: "file", populated: how !== "touch" }));
  }
  return step.record({ kind: entry ? how : "create", path });
}

export function remove(step: Step, word: Field): void {
  const path = locateToVacate(step, word);
  step.flagPath("delete", word, path);
  step.record({ kind: "delete", path });
  if (path !== undefined) step.changeFiles((tree) => tree.with(path, undefined));
}

/** Resolves a path that is about to be removed or moved away. */
export function locateToVacate(step: Step, word: Field): string | undefined {
  const { cwd, tree } = step.shell;
  const { path } = resolvePath(tree, absolute(cwd, word.text), false);
  const { workspace } = step.analysis.bounds;
  if (word.text !== "" && isWithin(workspace, path)) step.flag("workspace-root", word);
  return locateToChange(step, word, "name", true);
}

export function makeDirectory(step: Step, word: Field, parents: boolean): void {
  const above = dirname(word.text);
  if (parents && !/^[./]$/.test(above)) {
    const { cwd, tree } = step.shell;
    const { path } = resolvePath(tree, absolute(cwd, above));
    if (!tree.at(path)) makeDirectory(step, { ...word, text: above }, true);
  }
  const path = locateToChange(step, word, "file");
  step.flagPath("create-directory", word, path);
  const { tree } = step.shell;
  if (path !== undefined && tree.at(path) && !tree.at(path)?.doubtful) return;
  step.record({ kind: "mkdir", path });
  if (path === undefined || tree.at(parentOf(path))?.kind !== "directory") return;
  step.changeFiles(() => tree.with(path, { ...tree.at(path), ...NEW_DIRECTORY }));
}

const NEW_DIRECTORY = { kind: "directory", populated: true, doubtful: false } as const;

export function changeMode(step: Step, word: Field, recursive: boolean): void {
  const path = locateToChange(step, word, "file", recursive);
  step.flagPath("change-mode", word, path);
  step.record({ kind: "mode", path });
}

/** Unpacks an archive, whose names the policy cannot see, into a directory. */
export function unpack(step: Step, archive: Field, directory: Field): void {
  step.flag("unpack", archive);
  step.record({ kind: "unpack", path: locateToChange(step, directory, "file") });
}

/** Runs code that the policy cannot see into, in the working directory. */
export function execute(step: Step, word: Field, rule: ExecuteRule = "hidden-code"): void {
  step.flag(rule, word);
  step.record({ kind: "execute" });
  locate(step, { ...word, text: "." });
}

type ExecuteRule = "hidden-code" | "unknown-program" | "runtime-program";
