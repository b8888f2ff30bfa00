import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { dumpDatabase } from "@shellyard/db";
import { readSettings, type Settings } from "@shellyard/protocol";
import { note } from "../host/progress.ts";
import { stopSignal } from "../host/stop-signal.ts";
import { dataFolderPath } from "../start/data-folder.ts";
import { findLab } from "../start/running-lab.ts";
import type { BackupFlags } from "./command.ts";
import { hasLab, reachDatabase } from "./database.ts";
import { chooseDestination } from "./destination.ts";
import { type Backup, writeBackup } from "./format.ts";

export async function backup(file = ".", flags: BackupFlags): Promise<void> {
  const settings = readSettings(process.env);
  if (!hasLab(settings)) {
    const fix = "Set SHELLYARD_DATA to its folder, or DATABASE_URL to its database.";
    throw new Error(`There is no lab in ${dataFolderPath(settings)}. ${fix}`);
  }
  const { path, write } = await chooseDestination(file, flags.force ?? false);
  const secrets = flags.secrets ? await readSecrets(settings) : {};

  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  const url = await reachDatabase(settings, started, { signal, allowSudo: flags.yes ?? false });
  const madeAt = new Date().toISOString();
  const { leftOut } = await dumpDatabase(url, (dump) =>
    write(writeBackup({ ...dump, madeAt, ...secrets }), signal),
  ).catch((cause: Error) => {
    const reason = signal.aborted ? "It was interrupted." : cause.message;
    throw new Error(`No backup was made. ${reason}`, { cause });
  });

  if (leftOut.length > 0) note(`Left out, as not the lab's own tables: ${leftOut.join(", ")}.`);
  if (!path) return;
  const { size: bytes } = await stat(path);
  if (flags.json) console.log(JSON.stringify({ file: path, bytes, madeAt }));
  else console.log(`Saved the lab to ${path}. Keep it private: it holds everyone's records.`);
}

async function readSecrets(settings: Settings): Promise<Pick<Backup, "secret" | "demoAccounts">> {
  const demoFile = join(dataFolderPath(settings), "demo-accounts.json");
  return {
    secret: (await findLab(settings)).SHELLYARD_SECRET,
    demoAccounts: await readFile(demoFile, "utf8").catch(() => undefined),
  };
}
