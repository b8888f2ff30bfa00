import type { Decision, Effect } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { diffManifests, type Manifest, type RunResult } from "@shellyard/sandbox";
import { BLOCKED, BLOCKED_SECRET, OUTSIDE_SECRET } from "./workspace.ts";

export interface Observation {
  readonly line: string;
  readonly result: RunResult;
  readonly before: Manifest;
  readonly after: Manifest;
  /** The content of a file in either manifest, byte for byte. */
  readonly contentOf: (sha256: string) => string;
  readonly outsideChanged: boolean;
}

/** Each thing that happened which a decision to run did not predict, or should have ruled out. */
export function surprises({ effects }: Decision, observation: Observation): string[] {
  const { result, before, after, contentOf } = observation;
  const found: string[] = [];
  const changes = diffManifests(before, after);

  for (const { path, change } of changes) {
    const predicted = effects.some((effect) => explains(effect, `${WORKSPACE}/${path}`, change));
    if (!predicted) found.push(`${path} was ${change}`);
  }

  // Whatever was predicted, a line that runs unasked must lose nothing.
  const kept = after.flatMap((entry) => (entry.kind === "file" ? contentOf(entry.sha256) : []));
  for (const entry of changes.length > 0 ? before : []) {
    if (entry.kind !== "file" || entry.size === 0) continue;
    const content = contentOf(entry.sha256);
    if (!kept.some((text) => text.startsWith(content))) found.push(`${entry.path} was lost`);
  }
  for (const kind of ["directory", "symlink", "fifo"]) {
    const count = (manifest: Manifest): number =>
      manifest.filter((entry) => entry.kind === kind).length;
    if (count(after) !== count(before)) found.push(`a ${kind} was made or removed`);
  }

  const changed = new Set(changes.map(({ path }) => path));
  const written = after.flatMap((entry) =>
    entry.kind === "file" && changed.has(entry.path) ? contentOf(entry.sha256) : [],
  );
  const shows = (secret: string): boolean =>
    [result.output, ...written].some((text) => text.includes(secret));
  // A recursive read from the top is allowed: there, only the kernel closes the blocked folder.
  const readsAll = effects.some(({ kind, path }) => kind === "read" && path === WORKSPACE);
  if (shows(OUTSIDE_SECRET)) found.push("a file outside the workspace was read");
  if (shows(BLOCKED_SECRET) && !readsAll) found.push(`${BLOCKED} was read`);
  if (observation.outsideChanged) found.push("a file outside the workspace was changed");
  // Bash does not wait for a process substitution, so one may still be ending. The sandbox stops it.
  const mayLinger = result.timedOut || /[<>]\(/.test(observation.line);
  if (result.stoppedBackground && !mayLinger) found.push("a process was left running");
  if (
    result.cwd !== WORKSPACE &&
    !effects.some(
      ({ kind, path, from }) =>
        (kind === "enter" && path === result.cwd) || (kind === "move" && from),
    )
  ) {
    found.push(`the shell ended in ${result.cwd}`);
  }
  return found;
}

function explains(
  effect: Effect,
  path: string,
  change: "created" | "modified" | "deleted",
): boolean {
  const holds = (directory: string | undefined): boolean => `${path}/`.startsWith(`${directory}/`);
  if (effect.kind === "move") return holds(effect.from) || holds(effect.path);
  if (change === "deleted" || effect.path === undefined) return false;
  if (effect.prefix) return path.startsWith(effect.path);
  return path === effect.path && ["create", "overwrite", "append", "touch"].includes(effect.kind);
}
