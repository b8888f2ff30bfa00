import { diffManifests, type Manifest } from "@shellyard/sandbox";
import { ancestorsOf } from "./reach.ts";

/** A change of some paths from `before` to `after`, and the files as they are now. */
export interface Reversible {
  before: Manifest;
  after: Manifest;
  paths: string[];
  /** Those of `paths` that may hold the student's work too. */
  unsure: string[];
  now: Manifest;
  /** What the workspace holds now, but `now` does not. */
  leftOut: string[];
}

/** What a plan would overwrite or remove that may be the student's. */
export interface Risks {
  /** Work that is not part of the change. */
  theirs: string[];
  unsure: string[];
  /** Files that are too large to save, so that nothing could bring them back. */
  unsaved: string[];
}

export interface UndoPlan {
  /** The paths to put back as they were before the change. */
  paths: string[];
  risks: Risks;
  /** The paths that can be put back while all that is at risk stays as it is. */
  safePaths: string[];
}

/** Works out how to take back a change. */
export function planUndo(change: Reversible): UndoPlan {
  const { before, after, now } = change;
  const wasDirectory = directoriesOf(before);
  const isDirectory = directoriesOf(now);
  const lostParents = change.paths
    .flatMap(ancestorsOf)
    .filter((parent) => wasDirectory.has(parent) && !isDirectory.has(parent));
  const paths = new Set([...lostParents, ...change.paths]);

  // A directory that stays a directory keeps what is in it. Any other path is replaced whole.
  const isReplaced = (path: string): boolean => paths.has(path) && !wasDirectory.has(path);
  const isTouched = (path: string): boolean =>
    paths.has(path) || ancestorsOf(path).some(isReplaced);
  const [sinceBefore, sinceAfter] = [differences(before, now), differences(after, now)];
  const isTheirs = (path: string): boolean =>
    sinceBefore.has(path) && (sinceAfter.has(path) || !paths.has(path));

  const theirs = now.map(({ path }) => path).filter((path) => isTouched(path) && isTheirs(path));
  const unsure = change.unsure.filter((path) => sinceBefore.has(path) && !sinceAfter.has(path));
  const unsaved = change.leftOut.filter(isTouched);

  const atRisk = [...theirs, ...unsure, ...unsaved];
  const kept = new Set([...atRisk, ...atRisk.flatMap(ancestorsOf).filter(isReplaced)]);
  const isInTheWay = (path: string): boolean => kept.has(path) && !isDirectory.has(path);
  return {
    paths: [...new Set([...paths, ...theirs])].sort(),
    risks: { theirs, unsure, unsaved },
    safePaths: [...paths]
      .filter((path) => !kept.has(path) && !ancestorsOf(path).some(isInTheWay))
      .sort(),
  };
}

/** Whether `paths` have already been changed from their state in `from` to that in `to`. */
export function tookEffect(paths: string[], from: Manifest, to: Manifest, now: Manifest): boolean {
  const [toDo, stillToDo] = [differences(from, to), differences(now, to)];
  return paths.some((path) => toDo.has(path) && !stillToDo.has(path));
}

export function differences(a: Manifest, b: Manifest): Set<string> {
  return new Set(diffManifests(a, b).map(({ path }) => path));
}

function directoriesOf(manifest: Manifest): Set<string> {
  return new Set(manifest.filter(({ kind }) => kind === "directory").map(({ path }) => path));
}
