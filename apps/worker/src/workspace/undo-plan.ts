import { diffManifests, type Manifest } from "@shellyard/sandbox";

export interface UndoPlan {
  /** The paths to put back as they were before the change. */
  paths: string[];
  /** Later work that doing so would overwrite or remove. */
  atRisk: string[];
}

/** Works out how to take back the change from `before` to `after`, given the files as they are. */
export function planUndo(before: Manifest, after: Manifest, now: Manifest): UndoPlan {
  const changed = diffManifests(before, after).map((change) => change.path);
  const wasDirectory = directoriesOf(before);
  const isDirectory = directoriesOf(now);
  const lostParents = changed
    .flatMap(ancestorsOf)
    .filter((parent) => wasDirectory.has(parent) && !isDirectory.has(parent));
  const paths = new Set([...lostParents, ...changed]);

  // A directory that stays a directory keeps what is in it. Any other path is replaced whole.
  const replaced = (path: string): boolean => paths.has(path) && !wasDirectory.has(path);
  const atRisk = diffManifests(after, now)
    .filter(({ change }) => change !== "deleted")
    .map((change) => change.path)
    .filter((path) => paths.has(path) || ancestorsOf(path).some(replaced));
  return { paths: [...paths].sort(), atRisk };
}

function directoriesOf(manifest: Manifest): Set<string> {
  return new Set(manifest.filter(({ kind }) => kind === "directory").map(({ path }) => path));
}

function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}
