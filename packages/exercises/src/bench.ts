import type { Environment } from "@shellyard/protocol";
import {
  type Boot,
  blobNames,
  machinesOf,
  restoreMachines,
  type Sandbox,
  type Snapshot,
  snapshotMachines,
} from "@shellyard/sandbox";
import { asGradingError } from "./errors.ts";
import { lossesOf, remember, withLostFiles } from "./machines/rewind.ts";
import { joinBlobs, type Tree } from "./tree.ts";

/** A source of sandboxes that nobody has used, such as a `SandboxHost`. */
export interface Sandboxes {
  take(environment: Environment): Promise<Sandbox>;
}

/**
 * Gives a job a sandbox with these files and an empty /tmp, so that what one script leaves neither
 * helps nor hinders the next. It is the same sandbox each time, unless that has been changed past
 * mending. A job that never asks costs no container.
 */
export type Bench = (files: Tree, boots?: ReadonlyMap<string, Boot | null>) => Promise<Sandbox>;

const EMPTY_TMP = 'shopt -s dotglob nullglob; set -- /tmp/*; ((!$#)) || rm -rf "$@"';

/** Runs a job with a sandbox of its own, which is destroyed afterwards. */
export async function withBench<Result>(
  sandboxes: Sandboxes,
  environment: Environment,
  job: (bench: Bench) => Promise<Result>,
): Promise<Result> {
  const { bench, discard } = openBench(sandboxes, environment);
  try {
    return await job(bench);
  } catch (error) {
    throw asGradingError(error);
  } finally {
    discard();
  }
}

/** The caller must discard it. */
export function openBench(
  sandboxes: Sandboxes,
  environment: Environment,
): { bench: Bench; discard(): void } {
  let current: Sandbox | undefined;
  /** Its machines as they started, if their system files can change. */
  let launched: Snapshot | undefined;
  // Removal is slower than a check, so nobody waits for it. The host sweeps up any that fail.
  const discard = (): void => void current?.destroy().catch(() => undefined);

  async function takeAnother(): Promise<Sandbox> {
    discard();
    current = await sandboxes.take(environment);
    const canChange = machinesOf(current).some(({ isWritable }) => isWritable);
    launched = canChange ? await snapshotMachines(current) : undefined;
    return current;
  }

  const bench: Bench = async (files, boots) => {
    const used = current;
    const wanted = withSystems(files, launched);
    const losses = used ? await lossesOf(used, wanted.systems ?? []) : [];
    const mended = used && withLostFiles(environment, wanted, losses);
    if (used && mended) {
      // Looking starts no process, and /tmp is mostly empty.
      if (!used.isWritable && (await used.files.list("/tmp")).length > 0) {
        await used.run({ command: EMPTY_TMP });
      }
      await restoreMachines(used, mended, { boots, isUsed: true });
      return used;
    }
    const unused = await takeAnother();
    await remember(unused, losses);
    await restoreMachines(unused, files, { boots });
    return unused;
  };
  return { bench, discard };
}

/** Files that say nothing of a machine stand for that machine as it started. */
function withSystems(files: Tree, launched: Snapshot | undefined): Tree {
  if (!launched) return files;
  const systems = launched.systems?.map(
    (fresh) =>
      files.systems?.find((it) => it.host === fresh.host && it.environment === fresh.environment) ??
      fresh,
  );
  return { ...files, systems, blobs: joinBlobs(files, launched) };
}

/** A sandbox's files. Only the contents that it was not given are read out of it. */
export async function snapshotSince(sandbox: Sandbox, given: Tree): Promise<Snapshot> {
  const snapshot = await snapshotMachines(sandbox, { has: (name) => !!given.blobs.get(name) });
  for (const name of blobNames(snapshot)) {
    const content = given.blobs.get(name);
    if (content) snapshot.blobs.set(name, content);
  }
  return snapshot;
}
