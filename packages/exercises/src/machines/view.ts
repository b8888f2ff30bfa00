import { OWN_HOST, WORKSPACE } from "@shellyard/protocol";
import type { ManifestEntry, SystemFiles } from "@shellyard/sandbox";
import { parentsOf } from "../format/files/files.ts";
import { joinBlobs, type Tree } from "../shared/tree.ts";

/** Files of each machine's image that checks name. Students' snapshots hold only what changed. */
export type Originals = ReadonlyMap<string, Tree>;

const NO_CHANGES: Pick<SystemFiles, "manifest" | "removed"> = { manifest: [], removed: [] };

/**
 * One machine's files as checks name them: from the workspace where they are in it, and otherwise
 * by their absolute paths.
 */
export function viewOf(host: string, saved: Tree, originals: Originals): Tree {
  const image = originals.get(host);
  const { manifest, removed } = saved.systems?.find((it) => it.host === host) ?? NO_CHANGES;
  const changed = new Map(manifest.map((entry) => [entry.path, entry]));
  const gone = new Set(removed);
  const isEmptied = (directory: string): boolean =>
    gone.has(directory) || (changed.get(directory)?.kind ?? "directory") !== "directory";
  const untouched = (image?.manifest ?? []).filter(
    ({ path }) => !changed.has(path) && !gone.has(path) && !parentsOf(path).some(isEmptied),
  );
  const system = [...untouched, ...manifest].flatMap(asNamed);
  return {
    manifest: host === OWN_HOST ? [...saved.manifest, ...system] : system,
    blobs: image ? joinBlobs(saved, image) : saved.blobs,
  };
}

function asNamed(entry: ManifestEntry): ManifestEntry[] {
  const absolute = `/${entry.path}`;
  if (absolute === WORKSPACE) return [];
  const path = absolute.startsWith(`${WORKSPACE}/`)
    ? absolute.slice(WORKSPACE.length + 1)
    : absolute;
  return [{ ...entry, path, owner: entry.owner ?? [0, 0] }];
}
