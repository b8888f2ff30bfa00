import { WORKSPACE } from "@shellyard/protocol";
import type { Manifest, ManifestEntry, SystemFiles } from "@shellyard/sandbox";
import { parentsOf, textOf } from "../format/files/files.ts";
import { GradingError } from "./errors.ts";

/** A workspace as data. A `Snapshot` that has all its blobs is one. */
export interface Tree {
  manifest: Manifest;
  /** What has changed outside it, on each machine where anything can. */
  systems?: readonly SystemFiles[] | undefined;
  blobs: { get(sha256: string): Uint8Array | undefined };
}

export type FileEntry = Extract<ManifestEntry, { kind: "file" }>;

const ROOT: ManifestEntry = { path: ".", kind: "directory", mode: 0o755, mtime: 0 };
const MAX_LINK_HOPS = 40;
const indexes = new WeakMap<Manifest, Map<string, ManifestEntry>>();

/** The entry at exactly this path. No link is followed, so none can stand in for a file. */
export function entryAt({ manifest }: Tree, path: string): ManifestEntry | undefined {
  const index = indexes.get(manifest) ?? new Map([ROOT, ...manifest].map((it) => [it.path, it]));
  indexes.set(manifest, index);
  return index.get(path);
}

/** `*` matches within a name, and `**` across directories. Both match hidden names. */
export function entriesMatching(tree: Tree, pattern: string): ManifestEntry[] {
  const exact = entryAt(tree, pattern);
  if (exact || !pattern.includes("*")) return exact ? [exact] : [];
  const wildcards: Record<string, string> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*" };
  const source = pattern.replace(/\*\*\/?|\*|[^*]+/g, (part) =>
    part.startsWith("*") ? (wildcards[part] ?? "") : RegExp.escape(part),
  );
  const matcher = new RegExp(`^${source}$`, "s");
  return tree.manifest.filter(
    ({ path }) => isOutside(path) === isOutside(pattern) && matcher.test(path),
  );
}

/** Everything below a directory, at any depth. */
export function entriesUnder(tree: Tree, directory: string): ManifestEntry[] {
  return tree.manifest.filter(({ path }) =>
    directory === "." ? !isOutside(path) : path.startsWith(`${directory}/`),
  );
}

/** An entry, and all that it holds if it is a directory. */
export function subtreeOf(tree: Tree, entry: ManifestEntry): ManifestEntry[] {
  return entry.kind === "directory" ? [entry, ...entriesUnder(tree, entry.path)] : [entry];
}

export function bytesOf(tree: Tree, entry: FileEntry): Uint8Array {
  const bytes = tree.blobs.get(entry.sha256);
  if (bytes?.length === entry.size) return bytes;
  const message = "Your files did not all reach the grader, so nothing was marked. Try again.";
  throw new GradingError("incomplete", message, `The content of ${entry.path} is missing.`);
}

/** The text of the regular file at a path, if there is one. */
export function textAt(tree: Tree, path: string): string | undefined {
  const entry = entryAt(tree, path);
  return entry?.kind === "file" ? textOf(bytesOf(tree, entry)) : undefined;
}

/** Only the view of a machine has such paths: see machines/view.ts. */
export function isOutside(path: string): boolean {
  return path.startsWith("/");
}

/** Follows links as the kernel would. Undefined if they dangle, loop or leave the tree. */
export function resolve(tree: Tree, path: string): ManifestEntry | undefined {
  const home = WORKSPACE.split("/").slice(1);
  const pending = path.split("/");
  let here = isOutside(path) ? [] : [...home];
  let hops = 0;
  const entryHere = (): ManifestEntry | undefined =>
    home.every((name, depth) => here[depth] === name)
      ? entryAt(tree, here.slice(home.length).join("/") || ".")
      : entryAt(tree, `/${here.join("/")}`);

  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    if (name === "..") here.pop();
    else if (name !== "" && name !== ".") here.push(name);
    if (here.every((part, depth) => part === home[depth])) continue;
    const entry = entryHere();
    if (entry?.kind === "symlink" && ++hops <= MAX_LINK_HOPS) {
      here = entry.target.startsWith("/") ? [] : here.slice(0, -1);
      pending.unshift(...entry.target.split("/"));
    } else if (!entry || entry.kind === "symlink") return undefined;
    else if (entry.kind !== "directory" && pending.length > 0) return undefined;
  }
  return entryHere();
}

/** `base`, with some entries of `other` in place of its own. */
export function overlay(base: Tree, other: Tree, chosen: ManifestEntry[]): Tree {
  const added = new Map<string, ManifestEntry>();
  for (const entry of chosen) {
    for (const parent of parentsOf(entry.path)) added.set(parent, { ...ROOT, path: parent });
    if (entry.path === ".") continue;
    // The other name of a hard link may not be among the chosen.
    added.set(entry.path, entry.kind === "file" ? { ...entry, hardLinkTo: undefined } : entry);
  }
  const staysDirectory = (path: string): boolean => (added.get(path) ?? ROOT).kind === "directory";
  const merged = new Map(
    base.manifest
      .filter(({ path }) => parentsOf(path).every(staysDirectory))
      .map((entry) => [entry.path, entry]),
  );
  for (const [path, entry] of added) merged.set(path, entry);
  return { ...base, manifest: [...merged.values()], blobs: joinBlobs(base, other) };
}

export function joinBlobs(first: Tree, second: Tree): Tree["blobs"] {
  return { get: (sha256) => first.blobs.get(sha256) ?? second.blobs.get(sha256) };
}

export function absolutePath(path: string): string {
  if (isOutside(path)) return path;
  return path === "." ? WORKSPACE : `${WORKSPACE}/${path}`;
}
