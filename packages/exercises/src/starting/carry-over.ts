import { diffManifests } from "@shellyard/sandbox";
import type { Dataset } from "../datasets/setup.ts";
import { parentsOf } from "../format/files/files.ts";
import { entryAt, overlay, type Tree } from "../shared/tree.ts";

export const NO_FILES: Tree = { manifest: [], blobs: new Map() };

/**
 * A student's files from the step before, with what this step's `files/` and set-up did to the
 * reference state. The set-up holds keys, so it never runs on a student's own files. Their
 * machines go on as they left them.
 */
export function carryOver(theirs: Tree, { snapshot, inherited }: Dataset, directory: string): Tree {
  // Copying part of another Git history over the student's would break their repository.
  const inTheirRepository = (path: string): boolean =>
    parentsOf(path).some((parent) => /(^|\/)\.git$/.test(parent) && entryAt(theirs, parent));
  const changes = diffManifests(inherited?.manifest ?? [], snapshot.manifest).filter(
    ({ path }) => !inTheirRepository(path),
  );
  const touched = new Set(changes.map(({ path }) => path));
  const deleted = new Set(
    changes.flatMap(({ path, change }) => (change === "deleted" ? path : [])),
  );

  const kept = theirs.manifest
    .filter(({ path }) => ![path, ...parentsOf(path)].some((part) => deleted.has(part)))
    .map((entry) =>
      entry.kind === "file" && entry.hardLinkTo && touched.has(entry.hardLinkTo)
        ? { ...entry, hardLinkTo: undefined }
        : entry,
    );
  const base = { manifest: kept, blobs: theirs.blobs };
  if (entryAt(base, directory)?.kind !== "directory") touched.add(directory);
  const brought = snapshot.manifest.filter(({ path }) => touched.has(path));
  const systems = snapshot.systems?.map(
    (made) =>
      theirs.systems?.find((it) => it.host === made.host && it.environment === made.environment) ??
      made,
  );
  return { ...overlay(base, snapshot, brought), systems: systems ?? theirs.systems };
}
