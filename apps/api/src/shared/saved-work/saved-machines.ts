import type { StoredSnapshot } from "@shellyard/db";
import type { Environment, SystemChange } from "@shellyard/protocol";
import type { SavedEntry } from "./saved-files.ts";

/** How one machine differed from its image. Paths are from its root. */
export interface SavedSystem {
  environment: string;
  host: string;
  user: Environment["user"];
  manifest: SavedEntry[];
  removed: string[];
  replaced: string[];
}

const STUDENT = 1000;

export function systemsOf(snapshot: StoredSnapshot | undefined): SavedSystem[] {
  // Only the worker writes them, once the sandbox package has checked them.
  return (snapshot?.systems ?? []) as SavedSystem[];
}

/** Without the directories that are listed only because something below them has changed. */
export function changesIn({ manifest, removed, replaced }: SavedSystem): SystemChange[] {
  const original = new Set(replaced);
  const parents = new Set(
    [...manifest.map(({ path }) => path), ...removed].map((path) => path.replace(/\/?[^/]*$/, "")),
  );
  const present = manifest
    .filter(({ path }) => !(original.has(path) && parents.has(path)))
    .map(({ path, kind, mode, owner = [0, 0] }): SystemChange => {
      const change = original.has(path) ? "changed" : "added";
      return { path: `/${path}`, change, kind, mode, owner };
    });
  const gone = removed.map((path): SystemChange => ({ path: `/${path}`, change: "removed" }));
  return [...present, ...gone].sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Where a student cannot be root, an exercise may hide its answer in another user's file. */
export function studentsEntries({ user, manifest }: SavedSystem): SavedEntry[] {
  return manifest.filter(({ owner }) => user !== "student" || owner?.[0] === STUDENT);
}
