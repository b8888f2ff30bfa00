import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  connect,
  type Db,
  type DemoAccounts,
  inviteFirstAdministrator,
  loggable,
  migrate,
  recordRelease,
  retireDemo,
  seedDemo,
} from "@shellyard/db";
import type { Settings } from "@shellyard/protocol";
import manifest from "../../../../package.json" with { type: "json" };
import { publicUrl } from "./address.ts";
import { writePrivately } from "./data-folder.ts";
import { assignFirstUnits } from "./demo-assignments.ts";

const DEMO_FILE = "demo-accounts.json";
const POSTGRES_FAULTS: Record<string, string> = {
  "42501": "The user in DATABASE_URL must own the database.",
  "42P07": "It holds tables that this release did not make. Give Shellyard an empty database.",
};

/** Migrates the database and makes the first accounts. Returns the logins, ready to print. */
export async function prepareDatabase(
  url: string,
  { folder, settings }: { folder: string; settings: Settings },
): Promise<string> {
  const { db, close } = connect(url, { poolSize: 1 });
  try {
    await migrate(url);
    await recordRelease(db, manifest.version);
    if (!settings.SHELLYARD_DEMO) {
      await retireDemo(db);
      await rm(join(folder, DEMO_FILE), { force: true });
      return await administratorLink(db, publicUrl(settings));
    }
    // The passwords are on disk before the accounts exist, so no crash can lose them.
    return await db.transaction((tx) => demoLogins(tx, folder));
  } catch (cause) {
    const { message, code } = loggable(cause);
    const reason = message ?? POSTGRES_FAULTS[String(code)] ?? `Postgres failed with ${code}.`;
    throw new Error(`The database could not be set up. ${reason}`, { cause });
  } finally {
    await close();
  }
}

async function demoLogins(db: Db, folder: string): Promise<string> {
  const file = join(folder, DEMO_FILE);
  const made = await seedDemo(db, { renew: !existsSync(file) });
  if (made) {
    await assignFirstUnits(db, made.courseId);
    await writePrivately(file, `${JSON.stringify(made, null, 2)}\n`);
  }
  const demo: DemoAccounts = made ?? JSON.parse(await readFile(file, "utf8"));
  const accounts = [...demo.students, demo.instructor, demo.administrator ?? []].flat();
  return `Demo logins, also in ${file}:\n${table(accounts)}`;
}

async function administratorLink(db: Db, labUrl: string): Promise<string> {
  const link = await inviteFirstAdministrator(db);
  if (!link) return "Log in with your own account.\n";
  const url = new URL(link.path, labUrl);
  return `Open this link to become the first administrator. It works once:\n  ${url}\n`;
}

function table(accounts: { login: string; password: string }[]): string {
  return accounts.map(({ login, password }) => `  ${login.padEnd(12)}${password}\n`).join("");
}
