import type { Preview } from "../decision/decision.ts";
import { ABSENT } from "./preview.ts";

const MAX_FILES = 20;

export interface FileChange {
  readonly path: string;
  readonly change: "created" | "modified" | "deleted";
}

/** What became of the files that a line concerns, between two previews of it. */
export function changedSince(
  earlier: Preview,
  now: Preview,
): { files: FileChange[]; more: number } {
  const paths = new Set([...earlier.states.keys(), ...now.states.keys()]);
  const changed = [...paths].flatMap((path): FileChange[] => {
    // A path that one preview lacks did not exist then, or its glob or folder would have listed it.
    const [was, is] = [earlier.states.get(path) ?? ABSENT, now.states.get(path) ?? ABSENT];
    if (was === is) return [];
    return [{ path, change: was === ABSENT ? "created" : is === ABSENT ? "deleted" : "modified" }];
  });
  return { files: changed.slice(0, MAX_FILES), more: Math.max(0, changed.length - MAX_FILES) };
}
