import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Settings } from "@shellyard/protocol";
import { dataFolderPath, writePrivately } from "./data-folder.ts";

const DATABASE_FILE = "database-url";

/**
 * Writes down the address of the lab's own Postgres, whose port changes, for as long as the lab
 * runs.
 */
export async function announceDatabase(folder: string, url: string): Promise<AsyncDisposable> {
  const path = join(folder, "secrets", DATABASE_FILE);
  await writePrivately(path, `${url}\n`);
  return { [Symbol.asyncDispose]: () => rm(path, { force: true }) };
}

/** The settings, with the database and the secret that `shellyard start` chose where they are unset. */
export async function findLab(settings: Settings): Promise<Settings> {
  const kept = (name: string): Promise<string | undefined> =>
    readFile(join(dataFolderPath(settings), "secrets", name), "utf8").then(
      (text) => text.trim(),
      () => undefined,
    );
  return {
    ...settings,
    DATABASE_URL: settings.DATABASE_URL ?? (await kept(DATABASE_FILE)),
    SHELLYARD_SECRET: settings.SHELLYARD_SECRET ?? (await kept("key")),
  };
}
