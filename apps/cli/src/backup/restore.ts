import { open, rm } from "node:fs/promises";
import { join } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import {
  areMarksPaused,
  connect,
  type Db,
  loadDatabase,
  resealKeys,
  type SealedUse,
  settleRestoredLab,
} from "@shellyard/db";
import { resealSavedKey } from "@shellyard/models";
import { LabError, readSettings, type Settings } from "@shellyard/protocol";
import { stopSignal } from "../host/stop-signal.ts";
import { keptSecret, makeDataFolder, writePrivately } from "../start/data-folder.ts";
import type { RestoreFlags } from "./command.ts";
import { reachDatabase } from "./database.ts";
import { type Backup, damaged, readBackup } from "./format.ts";

/** Postgres's codes for a value, a constraint or a column that the rows do not fit. */
const BAD_ROWS = /^(22|23|42703)/;

const WITHOUT_THE_OLD_SECRET: Record<SealedUse, string> = {
  "second factor":
    "One-time codes need the old SHELLYARD_SECRET. Their users can log in with a recovery code.",
  "LTI key": "The keys that an LMS knows the lab by need the old SHELLYARD_SECRET. Rotate them.",
};

export async function restore(file: string, flags: RestoreFlags): Promise<void> {
  const settings = readSettings(process.env);
  const signal = stopSignal();
  await using started = new AsyncDisposableStack();
  const input = started.adopt(await openInput(file), (stream) => void stream.destroy());
  const unchanged = (cause: Error): never => {
    const reason = signal.aborted ? "The restore was interrupted." : explain(cause);
    throw new Error(`${reason} Nothing was changed.`, { cause });
  };

  const backup = await readBackup(addAbortSignal(signal, input)).catch(unchanged);
  const folder = await makeDataFolder(settings);
  const url = await reachDatabase(settings, started, { signal, allowSudo: flags.yes ?? false });
  await loadDatabase(url, backup, { replace: flags.force ?? false }).catch(unchanged);

  const { db, close } = connect(url, { poolSize: 1 });
  started.defer(close);
  const { modelKey, unreadable } = await moveSecrets(db, backup, { folder, settings });
  await settleRestoredLab(db);

  if (flags.json) return console.log(JSON.stringify({ madeAt: backup.madeAt, modelKey }));
  console.log(`Restored the lab as it was at ${backup.madeAt}. You can start it now.`);
  if (modelKey === "unreadable") {
    console.log(
      "The model's key needs the old SHELLYARD_SECRET. Enter it on the Model page again.",
    );
  }
  for (const use of unreadable) console.log(WITHOUT_THE_OLD_SECRET[use]);
  if (await areMarksPaused(db)) {
    console.log("It sends no marks to an LMS until an administrator resumes that on the LMS page.");
  }
}

async function openInput(file: string): Promise<Readable> {
  if (file === "-") return process.stdin;
  const handle = await open(file).catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === "ENOENT" ? "does not exist" : `cannot be read (${cause.code})`;
    throw new Error(`${file} ${fault}.`, { cause });
  });
  if (!(await handle.stat()).isDirectory()) return handle.createReadStream();
  await handle.close();
  throw new Error(`${file} is a folder. Name the backup in it.`);
}

function explain(error: Error): string {
  if (error instanceof LabError) return error.message;
  const code = String(Object(error).code);
  if (BAD_ROWS.test(code)) return damaged(`Postgres refuses its rows (${code})`).message;
  if (code === "42501") return "The user in DATABASE_URL must own the database.";
  return `The restore failed: ${error.message}.`;
}

/** The lab here keeps its own secret, which may come from a setting that nothing here can change. */
async function moveSecrets(
  db: Db,
  { secret, demoAccounts }: Backup,
  { folder, settings }: { folder: string; settings: Settings },
): Promise<{ modelKey: Awaited<ReturnType<typeof resealSavedKey>>; unreadable: SealedUse[] }> {
  const demoFile = join(folder, "demo-accounts.json");
  // Without the file, the next start gives the demo's accounts new passwords and prints them.
  await (demoAccounts ? writePrivately(demoFile, demoAccounts) : rm(demoFile, { force: true }));
  const own = settings.SHELLYARD_SECRET ?? (await keptSecret(folder, "key"));
  const move = { from: secret ?? own, to: own };
  return { modelKey: await resealSavedKey(db, move), unreadable: await resealKeys(db, move) };
}
