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
import { asGradingError } from "../shared/errors.ts";
import { joinBlobs, type Tree } from "../shared/tree.ts";
import { lossesOf, remember, withLostFiles } from "./rewind.ts";

/** A source of sandboxes that nobody has used, such as a `SandboxHost`. */
export interface Sandboxes {
  take(environment: Environment): Promise<Sandbox>;
}

/**
 * Returns a sandbox with these files and an empty /tmp, so that one script cannot affect the next.
 * The same sandbox is reused unless a script changed it in a way that cannot be restored. No
 * container starts until the first call.
 */
export type LoadSandbox = (
  files: Tree,
  boots?: ReadonlyMap<string, Boot | null>,
) => Promise<Sandbox>;

const EMPTY_TMP = 'shopt -s dotglob nullglob; set -- /tmp/*; ((!$#)) || rm -rf "$@"';

/** Runs a job with a sandbox of its own, which is destroyed afterwards. */
export async function withReusableSandbox<Result>(
  sandboxes: Sandboxes,
  environment: Environment,
  job: (loadSandbox: LoadSandbox) => Promise<Result>,
): Promise<Result> {
  const { loadSandbox, discard } = openReusableSandbox(sandboxes, environment);
  try {
    return await job(loadSandbox);
  } catch (error) {
    throw asGradingError(error);
  } finally {
    // Removal is slower than a check, so nobody waits for it.
    void discard();
  }
}

export interface ReusableSandbox {
  loadSandbox: LoadSandbox;
  /** Never rejects. The host sweeps up a sandbox that cannot be removed now. */
  discard(): Promise<void>;
}

/** The caller must discard it. */
export function openReusableSandbox(
  sandboxes: Sandboxes,
  environment: Environment,
): ReusableSandbox {
  let current: Sandbox | undefined;
  /** The sandbox's machines as they started, if their system files can change. */
  let launched: Snapshot | undefined;
  const discard = async (): Promise<void> => current?.destroy().catch(() => undefined);

  async function takeAnother(): Promise<Sandbox> {
    void discard();
    current = await sandboxes.take(environment);
    const canChange = machinesOf(current).some(({ isWritable }) => isWritable);
    launched = canChange ? await snapshotMachines(current) : undefined;
    return current;
  }

  const loadSandbox: LoadSandbox = async (files, boots) => {
    const used = current;
    const wanted = withSystems(files, launched);
    const losses = used ? await lossesOf(used, wanted.systems ?? []) : [];
    const mended = used && withLostFiles(environment, wanted, losses);
    if (used && mended) {
      // List /tmp first: that starts no process, and it is usually empty.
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
  return { loadSandbox, discard };
}

/** Fills in the launch state of each machine for which `files` has no system files. */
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
