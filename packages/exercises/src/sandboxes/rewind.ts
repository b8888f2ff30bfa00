import { type Environment, environmentKey } from "@shellyard/protocol";
import {
  type Machine,
  machinesOf,
  type Sandbox,
  type Snapshot,
  type SystemFiles,
} from "@shellyard/sandbox";
import { LRUCache } from "lru-cache";
import { parentsOf } from "../format/files/files.ts";
import type { Tree } from "../shared/tree.ts";

/**
 * A pattern for files of a machine's image that a used sandbox has lost, and that have to be put
 * back before it can stand for other work.
 */
export interface Loss {
  host: string;
  pattern: string;
}

/** A program that was put back would no longer count as the image's own. */
const NEVER_PUT_BACK = /^\/(usr|s?bin|lib[^/]*|opt)\/.*\*\*$/;
const ENTRY_BYTES = 256;

// Starting machines takes far longer than putting back the few files that most work changes.
const remembered = new LRUCache<string, Snapshot>({
  maxSize: 32 * 2 ** 20,
  sizeCalculation: ({ manifest, blobs }) =>
    blobs.values().reduce((sum, { length }) => sum + length, (manifest.length + 1) * ENTRY_BYTES),
});

function keyOf(environment: Environment, { host, pattern }: Loss): string {
  return JSON.stringify([environmentKey(environment), host, pattern]);
}

export async function lossesOf(sandbox: Sandbox, wanted: readonly SystemFiles[]): Promise<Loss[]> {
  const ofMachine = async ({ name: host, system }: Machine): Promise<Loss[]> => {
    const { files, skipped } = await system.changes({ has: () => true });
    const { manifest = [], removed = [] } = wanted.find((it) => it.host === host) ?? {};
    const kinds = new Map(manifest.map(({ path, kind }) => [path, kind]));
    const replaced = new Set(files.replaced);
    const changed = files.manifest.filter(({ path }) => replaced.has(path));
    const directories = changed.filter(
      ({ kind, path }) => kind === "directory" && !kinds.has(path),
    );
    const others = changed.filter(({ kind }) => kind !== "directory").map(({ path }) => path);
    const trees = [...others, ...files.removed, ...skipped].filter(
      (path) => (kinds.get(path) ?? "directory") === "directory" && !removed.includes(path),
    );
    return [
      ...directories.map(({ path }) => `/${path}`),
      ...trees.map((path) => `/${path}/**`),
    ].map((pattern) => ({ host, pattern }));
  };
  const writable = machinesOf(sandbox).filter(({ isWritable }) => isWritable);
  return (await Promise.all(writable.map(ofMachine))).flat();
}

/**
 * Reads from an unused sandbox the image's files that used ones have lost, so that they can be
 * restored.
 */
export async function remember(unused: Sandbox, losses: readonly Loss[]): Promise<void> {
  for (const loss of losses.filter(({ pattern }) => !NEVER_PUT_BACK.test(pattern))) {
    const key = keyOf(unused.environment, loss);
    const machine = machinesOf(unused).find(({ name }) => name === loss.host);
    if (machine && !remembered.has(key)) {
      remembered.set(key, await machine.system.find([loss.pattern]));
    }
  }
}

/** The work, with the lost files added. Undefined unless all of them are remembered. */
export function withLostFiles(
  environment: Environment,
  work: Tree,
  losses: readonly Loss[],
): Tree | undefined {
  const found = losses.flatMap((loss) => {
    const files = remembered.get(keyOf(environment, loss));
    return files ? { ...files, host: loss.host } : [];
  });
  if (found.length < losses.length) return undefined;

  const systems = work.systems?.map((system) => {
    const kinds = new Map(system.manifest.map(({ path, kind }) => [path, kind]));
    const isFree = (path: string): boolean =>
      !kinds.has(path) &&
      [path, ...parentsOf(path)].every(
        (above) =>
          !system.removed.includes(above) && (kinds.get(above) ?? "directory") === "directory",
      );
    const lost = found.flatMap(({ host, manifest }) => (host === system.host ? manifest : []));
    return {
      ...system,
      manifest: [...lost.filter(({ path }) => isFree(path)), ...system.manifest],
    };
  });
  const blobs = new Map(found.flatMap((files) => [...files.blobs]));
  return { ...work, systems, blobs: { get: (name) => work.blobs.get(name) ?? blobs.get(name) } };
}
