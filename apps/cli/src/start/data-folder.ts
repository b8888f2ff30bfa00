import { randomBytes } from "node:crypto";
import { access, constants, mkdir, readFile, realpath, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Settings } from "@shellyard/protocol";
import { checkoutPath, isCheckout } from "../host/checkout.ts";
import { userFolder } from "../host/user-folders.ts";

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
