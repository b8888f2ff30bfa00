import { posix } from "node:path";
import { z } from "zod";
import type { Channel } from "../channel/channel.ts";
import { SandboxError } from "../shared/errors.ts";
import {
  type Blobs,
  type Manifest,
  manifestSchema,
  relativePath,
  type Snapshot,
} from "../shared/manifest.ts";
import { planRestore, type Step } from "./plan.ts";
import { BATCH_BYTES } from "./saver.ts";

interface Restore {
  current: Snapshot;
  manifest: Manifest;
  blobs: Blobs;
  paths: readonly string[] | undefined;
}

interface Piece {
  step: Step | { do: "write"; path: string; offset: number; length: number };
  bytes?: Uint8Array;
}

/**
 * Checks the manifest and its blobs in full before it changes anything. A restore of some `paths`
 * happens beside work that must survive it, so its steps are all sent first and then done at once.
 */
export async function restoreWorkspace(channel: Channel, restore: Restore): Promise<void> {
  const { current, blobs } = restore;
  const manifest = checkManifest(restore.manifest);
  const paths = restore.paths && check(z.array(relativePath), restore.paths);
  const steps = planRestore(current.manifest, manifest, paths);
  const unsaved = paths ? [] : current.skipped;
  const removals = unsaved.map((path): Step => ({ do: "remove", path }));
  await sendSteps(channel, paths ? "stage" : "apply", [...removals, ...steps], blobs);
  if (paths) await channel.request("commit");
}

/** Sends nothing unless the content of every file is available. */
export async function sendSteps(
  channel: Channel,
  operation: "stage" | "apply" | "apply-system",
  steps: Step[],
  blobs: Blobs,
): Promise<void> {
  const pieces = steps.flatMap((step) => toPieces(step, blobs));
  let batch: Piece[] = [];
  let room = BATCH_BYTES;
  const flush = async () => {
    const body = Buffer.concat(batch.flatMap(({ bytes }) => bytes ?? []));
    await channel.request(operation, { steps: batch.map(({ step }) => step) }, { body });
    batch = [];
    room = BATCH_BYTES;
  };
  for (const piece of pieces) {
    batch.push(piece);
    room -= JSON.stringify(piece.step).length + (piece.bytes?.length ?? 0);
    if (room <= 0) await flush();
  }
  await flush();
}

function toPieces(step: Step, blobs: Blobs): Piece[] {
  if (step.do !== "file") return [{ step }];
  const { path, sha256 } = step;
  const content = blobs.get(sha256);
  if (!content) throw new SandboxError("invalid", `The snapshot lacks the content of ${path}.`);
  const pieces: Piece[] = [{ step }];
  for (let offset = 0; offset < content.length; offset += BATCH_BYTES) {
    const bytes = content.subarray(offset, offset + BATCH_BYTES);
    pieces.push({ step: { do: "write", path, offset, length: bytes.length }, bytes });
  }
  return pieces;
}

export function checkManifest(manifest: Manifest): Manifest {
  const entries = check(manifestSchema, manifest);
  const leaves = new Set(
    entries.filter(({ kind }) => kind !== "directory").map(({ path }) => path),
  );
  const directories = new Set(entries.map(({ path }) => posix.dirname(path)));
  for (const directory of directories) {
    if (leaves.has(directory)) {
      throw new SandboxError(
        "invalid",
        `The snapshot has files inside ${directory}, which is no directory.`,
      );
    }
    directories.add(posix.dirname(directory));
  }
  return entries;
}

function check<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new SandboxError(
    "invalid",
    `The snapshot is not valid: ${issue?.path.join(".")} ${issue?.message}.`,
  );
}
