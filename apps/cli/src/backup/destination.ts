import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { access, constants, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

export interface Destination {
  /** Undefined for standard output. */
  path?: string;
  write(backup: Readable, signal: AbortSignal): Promise<void>;
}

/** Checks where a backup is to go, before the long work begins. A folder gets a file in it. */
export async function chooseDestination(given: string, replace: boolean): Promise<Destination> {
  if (given === "-") {
    if (process.stdout.isTTY) throw new Error("A backup is not text. Send it to a file or a pipe.");
    return { write: (backup, signal) => pipeline(backup, process.stdout, { signal }) };
  }
  const isFolder = given.endsWith("/") || (await describe(given))?.isDirectory();
  const named = resolve(isFolder ? join(given, nameByTime()) : given);
  const existing = await describe(named);
  if (existing && !existing.isFile()) {
    throw new Error(`${named} is not a file. To write to a pipe or a device, use - and redirect.`);
  }
  if (existing && !replace)
    throw new Error(`${named} exists. Choose another name, or add --force.`);
  const path = existing ? await realpath(named) : named;
  await access(dirname(path), constants.W_OK).catch((cause: unknown) => {
    throw new Error(`${dirname(path)} is not a folder that you can write to.`, { cause });
  });
  return { path, write: (backup, signal) => writeWhole(path, backup, signal) };
}

const describe = (path: string) => stat(path).catch(() => undefined);

function nameByTime(): string {
  return `shellyard-${new Date().toISOString().replace(/:|\.\d+/g, "")}.backup`;
}

/** Only a finished backup gets the name, so a failure never spoils the one before. */
async function writeWhole(path: string, backup: Readable, signal: AbortSignal): Promise<void> {
  const partial = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    await pipeline(backup, createWriteStream(partial, { mode: 0o600, flush: true }), { signal });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
