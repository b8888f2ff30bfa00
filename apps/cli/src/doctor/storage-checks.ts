import { existsSync } from "node:fs";
import { access, constants, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Finding } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import { postgresFault, redisFault } from "../services/faults.ts";
import { dataFolderPath } from "../start/data-folder.ts";
import { findLab } from "../start/running-lab.ts";

const GB = 1e9;
const TOO_LITTLE = 1 * GB;
const LITTLE = 5 * GB;

export async function checkDisk(settings: Settings): Promise<Finding> {
  const folder = dataFolderPath(settings);
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    // With the slash, a file in the way fails too.
    await access(join(existing, "/"), constants.W_OK);
  } catch {
    const fix = "Set SHELLYARD_DATA to a folder that you can write to.";
    return { check: "disk", status: "failed", message: `Cannot keep data in ${folder}.`, fix };
  }
  const { bavail, bsize } = await statfs(existing);
  const free = bavail * bsize;
  const message = `${(free / GB).toFixed(1)} GB is free for ${folder}.`;
  if (free >= LITTLE) return { check: "disk", status: "ok", message };
  const fix = "Free some space, or move the folder to a larger disk and set SHELLYARD_DATA.";
  return { check: "disk", status: free < TOO_LITTLE ? "failed" : "warning", message, fix };
}

export async function* checkServices(settings: Settings): AsyncGenerator<Finding> {
  const { DATABASE_URL } = await findLab(settings);
  yield DATABASE_URL && !settings.DATABASE_URL
    ? await checkOwnDatabase(DATABASE_URL)
    : await checkGiven("database", "DATABASE_URL", settings, postgresFault);
  yield await checkGiven("redis", "REDIS_URL", settings, redisFault);
}

async function checkOwnDatabase(url: string): Promise<Finding> {
  const check = "database";
  const fault = await postgresFault(url);
  if (!fault) return { check, status: "ok", message: "The running lab's own Postgres answers." };
  const message = `The lab's own Postgres does not answer (${fault}).`;
  return { check, status: "failed", message, fix: "Stop the lab if it runs, and start it again." };
}

async function checkGiven(
  check: string,
  setting: "DATABASE_URL" | "REDIS_URL",
  { [setting]: url }: Settings,
  findFault: (url: string) => Promise<string | undefined>,
): Promise<Finding> {
  if (!url) {
    const message = `Not checked: ${setting} is unset, so \`shellyard start\` runs its own.`;
    return { check, status: "ok", message };
  }
  const fault = await findFault(url);
  if (!fault) return { check, status: "ok", message: `The server at ${setting} answers.` };
  const message = `Cannot use the server at ${setting} (${fault}).`;
  const fix = "Correct the setting, or unset it and `shellyard start` runs its own.";
  return { check, status: "failed", message, fix };
}
