import { hash } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createConnection, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { waitUntil } from "../host/progress.ts";

/** The address prefix for sockets that leave no file behind, on systems that have them. */
const FILELESS_SOCKETS: Record<string, string> = { linux: "\0", win32: "\\\\.\\pipe\\" };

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
