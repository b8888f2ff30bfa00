import { isDeepStrictEqual } from "node:util";
import { OWN_HOST } from "@shellyard/protocol";
import {
  type Blobs,
  diffManifests,
  hashContent,
  type KnownBlobs,
  type Manifest,
  type Snapshot,
  type SystemFiles,
} from "../shared/manifest.ts";
import type { Machine, Sandbox, ServiceChoices } from "../shared/types.ts";

interface Saved {
  manifest: Manifest;
  systems?: readonly SystemFiles[] | undefined;
}

/** What is started on a machine once its files are in place, beyond what is enabled. */
export interface Boot {
  services: ServiceChoices;
  /** Run as root, after the services. What they leave in the background stays. */
  commands: readonly string[];
}

interface RestoreOptions {
  /** By host. Null starts nothing at all there. */
  boots?: ReadonlyMap<string, Boot | null> | undefined;
  /** Whether anything may have run in the sandbox since it started. */
  isUsed?: boolean;
}

/** The student's own machine, and then its companions. */
export function machinesOf(sandbox: Sandbox): Machine[] {
  return [sandbox, ...sandbox.companions.values()];
}

/** The contents that a snapshot names, each once. */
export function blobNames({ manifest, systems = [] }: Saved): Set<string> {
  const entries = [manifest, ...systems.map((system) => system.manifest)].flat();
  return new Set(entries.flatMap((entry) => (entry.kind === "file" ? entry.sha256 : [])));
}

/** Saves the workspace, and all that has changed on the machines whose system files can change. */
export async function snapshotMachines(sandbox: Sandbox, known?: KnownBlobs): Promise<Snapshot> {
  const writable = machinesOf(sandbox).filter(({ isWritable }) => isWritable);
  const [workspace, parts] = await Promise.all([
    sandbox.snapshot(known),
    Promise.all(writable.map(({ system }) => system.changes(known))),
  ]);
  if (parts.length === 0) return workspace;

  const leftOut = parts.flatMap(({ files: { host }, skipped }) =>
    skipped.map((path) => (host === OWN_HOST ? `/${path}` : `${host}:/${path}`)),
  );
  const digests = parts.map(({ digest, files }) => [digest, files.removed]);
  return {
    manifest: workspace.manifest,
    systems: parts.map(({ files }) => ({ ...files, environment: sandbox.environment.name })),
    digest: hashContent(JSON.stringify([workspace.digest, digests])),
    blobs: new Map([workspace, ...parts].flatMap(({ blobs }) => [...blobs])),
    skipped: [...workspace.skipped, ...leftOut],
  };
}

/**
 * Puts a snapshot's files on every machine, and starts afresh each one that this changes. Changes
 * that were made in another environment are left out, since they belong to another image.
 *
 * Resolves with whether the student's own machine was started afresh. It then has no shell until
 * its terminal is restarted.
 */
export async function restoreMachines(
  sandbox: Sandbox,
  { manifest, systems = [], blobs }: Saved & { blobs: Blobs },
  { boots, isUsed = false }: RestoreOptions = {},
): Promise<boolean> {
  const restoreSystem = async (machine: Machine): Promise<Machine[]> => {
    if (!machine.isWritable) return [];
    const saved = systems.find(
      ({ environment, host }) => environment === sandbox.environment.name && host === machine.name,
    );
    if (!isUsed && !boots?.has(machine.name) && (await isAlready(machine, saved))) return [];
    await machine.system.halt();
    if (saved) await machine.system.restore(saved, blobs);
    return [machine];
  };
  const halted = (await Promise.all(machinesOf(sandbox).map(restoreSystem))).flat();
  await sandbox.restore(manifest, blobs);

  const booting = halted
    .map((machine) => ({ machine, boot: boots?.get(machine.name) }))
    .filter(({ boot }) => boot !== null);
  await Promise.all(booting.map(({ machine, boot }) => machine.restartServices(boot?.services)));
  // The companions first, since a command on the student's machine may connect to them.
  for (const { machine, boot } of booting.toReversed()) {
    for (const command of boot?.commands ?? []) await runAtBoot(machine, command);
  }
  return halted.includes(sandbox);
}

async function isAlready(machine: Machine, saved: SystemFiles | undefined): Promise<boolean> {
  if (!saved) return true;
  const { files } = await machine.system.changes({ has: () => true });
  const isSame = diffManifests(files.manifest, saved.manifest).length === 0;
  return isSame && isDeepStrictEqual(files.removed, saved.removed);
}

async function runAtBoot(machine: Machine, command: string): Promise<void> {
  await machine.run({
    command: `exec &>/dev/null; export HOME=/root; unset TMPDIR; ${command}`,
    cwd: "/",
    user: "root",
    keepBackground: true,
  });
}
