import { posix } from "node:path";
import { storable, WORKSPACE } from "@shellyard/protocol";
import type { SandboxHost } from "./host.ts";
import { KIB, RUN_LIMITS } from "./shared/limits.ts";
import { type Change, diffManifests, type Snapshot } from "./shared/manifest.ts";
import type { RunRequest, RunResult, Sandbox } from "./shared/types.ts";

const TIME_LIMIT_MS = 3_000;
const MAX_OUTSIDE_FILES = 10;
const MAX_DIFFS = 100;
const MAX_DIFF_BYTES = 16 * KIB;
const ALL_DIFF_BYTES = 160 * KIB;
const CUT_SHORT = "\\ The rest of the diff is not shown\n";

export interface TrialRequest
  extends Pick<RunRequest, "command" | "cwd" | "timeoutMs" | "signal" | "blocked" | "readOnly"> {
  /** Absolute paths that the command names. Those outside the workspace are copied as well. */
  names?: readonly string[];
}

export interface TriedChange {
  /** Absolute. */
  path: string;
  change: "create" | "mkdir" | "link" | "edit" | "mode" | "delete";
  /** For an edit of text, a unified diff. */
  diff?: string;
}

export interface Trial extends Pick<RunResult, "exitCode" | "timedOut"> {
  changes: TriedChange[];
}

/** A change, and for an edit what the file held. */
type Found = TriedChange & { before?: Uint8Array | undefined };

/**
 * Finds out what a command would change, by running it on a copy of the files in a sandbox that is
 * then thrown away. The original is only read, so nothing that the command does can reach it.
 */
export async function tryOnCopy(
  host: Pick<SandboxHost, "take">,
  original: Sandbox,
  { names = [], ...request }: TrialRequest,
): Promise<Trial> {
  const before = await original.snapshot();
  const copy = await host.take({ ...original.environment, hosts: [] });
  try {
    await copy.restore(before.manifest, before.blobs);
    const outside = await copyOutsideFiles(original, copy, names);
    const { exitCode, timedOut } = await copy.run({ timeoutMs: TIME_LIMIT_MS, ...request });
    const found = [
      ...workspaceChanges(before, await copy.snapshot(before.blobs)),
      ...(await outsideEdits(copy, outside)),
    ];
    return { exitCode, timedOut, changes: await withDiffs(copy, found, request.signal) };
  } finally {
    await copy.destroy();
  }
}

/** Files outside the workspace can be copied only from a sandbox whose student is root. */
async function copyOutsideFiles(
  original: Sandbox,
  copy: Sandbox,
  names: readonly string[],
): Promise<Map<string, Uint8Array>> {
  const copied = new Map<string, Uint8Array>();
  const outside = [...new Set(names)].filter((path) => !`${path}/`.startsWith(`${WORKSPACE}/`));
  for (const path of outside.slice(0, MAX_OUTSIDE_FILES)) {
    const bytes = await original.files.read(path).catch(() => undefined);
    if (!bytes) continue;
    await copy.files.write(path, bytes);
    copied.set(path, bytes);
  }
  return copied;
}

async function outsideEdits(copy: Sandbox, copied: Map<string, Uint8Array>): Promise<Found[]> {
  const edits: Found[] = [];
  for (const [path, before] of copied) {
    const after = await copy.files.read(path).catch(() => undefined);
    if (!after) edits.push({ path, change: "delete" });
    else if (Buffer.compare(before, after) !== 0) edits.push({ path, change: "edit", before });
  }
  return edits;
}

const CREATIONS: Record<Change["kind"], TriedChange["change"]> = {
  file: "create",
  fifo: "create",
  directory: "mkdir",
  symlink: "link",
};

function workspaceChanges(before: Snapshot, after: Snapshot): Found[] {
  const [was, is] = [contentHashes(before), contentHashes(after)];
  return diffManifests(before.manifest, after.manifest).map(({ path: name, change, kind }) => {
    const path = posix.join(WORKSPACE, name);
    const hash = was.get(name);
    if (change === "deleted") return { path, change: "delete" };
    if (change === "created" || kind === "symlink") return { path, change: CREATIONS[kind] };
    if (hash === is.get(name)) return { path, change: "mode" };
    return { path, change: "edit", before: before.blobs.get(hash ?? "") };
  });
}

function contentHashes({ manifest }: Snapshot): Map<string, string> {
  const files = manifest.filter((entry) => entry.kind === "file");
  return new Map(files.map(({ path, sha256 }) => [path, sha256]));
}

/** `diff` runs in the copy, where a large file costs a sandbox's time and not the worker's. */
async function withDiffs(
  copy: Sandbox,
  found: Found[],
  signal: AbortSignal | undefined,
): Promise<TriedChange[]> {
  const edits = found
    .filter(({ before }) => before && before.length <= RUN_LIMITS.stdinBytes)
    .slice(0, MAX_DIFFS);
  const diffs = new Map<string, string>();
  for (const { path, before } of edits) {
    const { output, truncated } = await copy.run({
      command: 'diff -u --label before --label after - "$FILE"',
      env: { FILE: path },
      stdin: before,
      signal,
      timeoutMs: TIME_LIMIT_MS,
      maxOutputBytes: Math.min(MAX_DIFF_BYTES, ALL_DIFF_BYTES / edits.length),
    });
    // Of a file that is not text, it says only that it differs.
    if (!output.startsWith("--- ")) continue;
    diffs.set(path, storable(truncated ? output.replace(/\n?$/, `\n${CUT_SHORT}`) : output));
  }
  return found.map(({ path, change }) => ({ path, change, diff: diffs.get(path) }));
}
