import { hash } from "node:crypto";
import type { Environment } from "@shellyard/protocol";
import { z } from "zod";
import { SNAPSHOT_LIMITS } from "./limits.ts";

/** A path from the workspace that cannot lead out of it. */
export const relativePath = z
  .string()
  .max(SNAPSHOT_LIMITS.pathBytes)
  .refine(
    (path) => path.isWellFormed() && !/\0|(^|\/)\.{0,2}(\/|$)/.test(path),
    "must be a plain path inside the workspace",
  );

const common = {
  path: relativePath,
  mode: z.int().min(0).max(0o7777),
  /** Milliseconds since 1970. */
  mtime: z.int(),
  /** User and group id, where they are not the student's. */
  owner: z.tuple([z.uint32(), z.uint32()]).optional(),
};

const manifestEntry = z.discriminatedUnion("kind", [
  z.object({ ...common, kind: z.literal("directory") }),
  z.object({ ...common, kind: z.literal("fifo") }),
  z.object({ ...common, kind: z.literal("symlink"), target: z.string().regex(/^[^\0]{1,4096}$/) }),
  z.object({
    ...common,
    kind: z.literal("file"),
    size: z.int().min(0),
    sha256: z.string().regex(/^[0-9a-f]{64}$/),
    /** An earlier path of the manifest that is the same file. */
    hardLinkTo: relativePath.optional(),
  }),
]);
export type ManifestEntry = z.infer<typeof manifestEntry>;

export const manifestSchema = z.array(manifestEntry).max(SNAPSHOT_LIMITS.entries);

/** A workspace as plain JSON, each directory before what it holds. */
export type Manifest = readonly ManifestEntry[];

/** How one machine differs from its image. Paths are from its root, and files are root's. */
export interface SystemFiles {
  /** The name of the environment whose image that is. */
  environment: string;
  host: string;
  /** Who the student is there. */
  user: Environment["user"];
  /** What is new or changed, and the directories above it. */
  manifest: Manifest;
  /** The image's paths that are gone. */
  removed: readonly string[];
  /** The paths of the manifest that the image has too. */
  replaced: readonly string[];
  /** New programs that have the name of one of the image's. */
  shadowing: readonly string[];
}

export interface Snapshot {
  manifest: Manifest;
  /** From `snapshotMachines`: each machine whose system files can change. They share the blobs. */
  systems?: readonly SystemFiles[];
  /** A hash of the manifest: equal for equal workspaces. */
  digest: string;
  /** File contents by SHA-256, but for those that the caller has. */
  blobs: Map<string, Uint8Array>;
  /** Paths that were past a limit, and are not in the manifest. */
  skipped: string[];
}

export interface Blobs {
  get(sha256: string): Uint8Array | undefined;
}

export interface KnownBlobs {
  has(sha256: string): boolean;
}

/** The name of a blob. */
export function hashContent(content: Uint8Array | string): string {
  return hash("sha256", content);
}

export interface Change {
  path: string;
  change: "created" | "modified" | "deleted";
  kind: ManifestEntry["kind"];
}

/** What differs in kind, content, mode, owner or links, by path. A new time alone is no change. */
export function diffManifests(before: Manifest, after: Manifest): Change[] {
  const gone = new Map(before.map((entry) => [entry.path, entry]));
  const changes: Change[] = [];
  const alike = new Set<string>();
  for (const entry of after) {
    const { path, kind } = entry;
    const previous = gone.get(path);
    gone.delete(path);
    if (previous && essence(previous) === essence(entry)) alike.add(path);
    else changes.push({ path, kind, change: previous ? "modified" : "created" });
  }
  for (const { path, kind } of gone.values()) changes.push({ path, kind, change: "deleted" });

  // Files that look as they did may yet have been joined by a hard link, or parted.
  const links = (all: Manifest) => hardLinkGroups(all.filter(({ path }) => alike.has(path)));
  const linksBefore = links(before);
  for (const [path, group] of links(after)) {
    if (linksBefore.get(path) !== group) changes.push({ path, kind: "file", change: "modified" });
  }
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** For each file, a key that stands for the set of its names among `entries`. */
export function hardLinkGroups(entries: Manifest): Map<string, string> {
  const files = entries.filter((entry) => entry.kind === "file");
  const keys = new Map<string, string>();
  for (const group of Map.groupBy(files, (file) => file.hardLinkTo ?? file.path).values()) {
    const names = group.map(({ path }) => path).sort();
    const key = names.length > 1 ? hashContent(names.join("\0")) : "";
    for (const name of names) keys.set(name, key);
  }
  return keys;
}

function essence(entry: ManifestEntry): string {
  const content = "sha256" in entry ? entry.sha256 : "target" in entry ? entry.target : "";
  return `${entry.kind} ${entry.mode} ${entry.owner} ${content}`;
}
