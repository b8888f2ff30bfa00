import { read } from "../effects/reading.ts";
import { child, parentOf } from "../files/paths.ts";
import type { Field, Step } from "../state/step.ts";

/** Reads a file or a whole folder that is to leave the machine. */
export function send(step: Step, word: Field): void {
  const path = read(step, word);
  if (path !== undefined) refuseIfBlocked(step, word, path);
}

/** Standard input leaves the machine, and may carry whatever the line has read so far. */
export function sendInput(step: Step, word: Field): void {
  const { effects, invocations } = step.analysis;
  if (step.context.input !== undefined) return;
  for (const { kind, path } of effects) {
    if (kind === "read" && path) refuseIfBlocked(step, word, path);
  }
  if (invocations.some(({ name }) => name === "git")) sendHistory(step, word);
}

/** The history of the repository in the working directory leaves the machine. */
export function sendHistory(step: Step, word: Field): void {
  const top = repositoryTop(step);
  if (top !== undefined) refuseIfBlocked(step, word, top);
}

export function repositoryTop({ shell: { cwd, tree } }: Step): string | undefined {
  for (let folder = cwd; folder !== "/"; folder = parentOf(folder)) {
    if (folder.startsWith("/") && tree.at(child(folder, ".git"))) return folder;
  }
  return undefined;
}

function refuseIfBlocked(step: Step, word: Field, path: string): void {
  const { bounds } = step.analysis;
  // A repository's history holds every version of the files beside it.
  const blocked = bounds.blockedBy(path.replace(/\/\.git(?:\/.*)?$/s, ""), true);
  if (blocked) step.flag("blocked-path", word, bounds.describe(blocked));
}
