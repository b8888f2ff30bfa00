import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import {
  access,
  constants,
  mkdir,
  readFile,
  realpath,
  rename,
  rm,
  writeFile,
} from "node:fs/promises";
import { createConnection, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Settings } from "@shellyard/protocol";
import { checkoutPath, isCheckout } from "../host/checkout.ts";
import { waitUntil } from "../host/progress.ts";
import { userFolder } from "../host/user-folders.ts";

/** How the address of a socket begins that leaves no file behind, where a system has those. */
const FILELESS_SOCKETS: Record<string, string> = { linux: "\0", win32: "\\\\.\\pipe\\" };

export function dataFolderPath(settings: Settings): string {
  return resolve(
    settings.SHELLYARD_DATA ?? (isCheckout ? checkoutPath(".data") : userFolder("data")),
  );
}

/** Makes the data folder if need be, and returns its real path. */
export async function makeDataFolder(settings: Settings): Promise<string> {
  const path = dataFolderPath(settings);
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    await access(path, constants.W_OK);
    return await realpath(path);
  } catch (cause) {
    const message = `Cannot keep data in ${path}. Set SHELLYARD_DATA to a folder that you can write to.`;
    throw new Error(message, { cause });
  }
}

/** The secret of this name, generated on first use. */
export async function keptSecret(folder: string, name: string): Promise<string> {
  const path = join(folder, "secrets", name);
  const kept = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (kept) return kept.trim();
  const secret = randomBytes(32).toString("hex");
  await mkdir(join(folder, "secrets"), { recursive: true, mode: 0o700 });
  await writePrivately(path, `${secret}\n`);
  return secret;
}

/** Writes a file that only its owner can read, whole or not at all. */
export async function writePrivately(path: string, content: string): Promise<void> {
  await writeFile(`${path}.new`, content, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
}

/**
 * Keeps other labs out of the folder. The lock is a listening socket, because the system closes
 * that however the process ends.
 */
export async function lockDataFolder(folder: string): Promise<AsyncDisposable> {
  const name = `shellyard-${hash("sha256", folder).slice(0, 16)}`;
  const fileless = FILELESS_SOCKETS[process.platform];
  const address = fileless ? fileless + name : join(tmpdir(), name);
  const server = createServer((socket) => socket.destroy());
  const take = async () => {
    if (await isListening(address)) return false;
    if (!fileless) await rm(address, { force: true });
    return succeeds(once(server.listen(address), "listening"));
  };
  if (await waitUntil(take, { seconds: 2 })) return server;
  throw new Error(
    `A lab is already running on ${folder}. Stop it, or set SHELLYARD_DATA to another folder.`,
  );
}

async function isListening(address: string): Promise<boolean> {
  const socket = createConnection(address);
  return succeeds(once(socket, "connect")).finally(() => socket.destroy());
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}
