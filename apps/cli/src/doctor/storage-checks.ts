import { existsSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { dirname } from "node:path";
import type { Finding } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import { postgresFault, redisFault } from "../services/faults.ts";
import { dataFolderPath } from "../start/data-folder.ts";

const GB = 1e9;
const TOO_LITTLE = 1 * GB;
const LITTLE = 5 * GB;

export async function checkDisk(settings: Settings): Promise<Finding> {
  const folder = dataFolderPath(settings);
  let existing = folder;
  while (!existsSync(existing)) existing = dirname(existing);
  const { bavail, bsize } = await statfs(existing);
  const free = bavail * bsize;
  const message = `${(free / GB).toFixed(1)} GB is free for ${folder}.`;
  if (free >= LITTLE) return { check: "disk", status: "ok", message };
  const fix = "Free some space, or move the folder to a larger disk and set SHELLYARD_DATA.";
  return { check: "disk", status: free < TOO_LITTLE ? "failed" : "warning", message, fix };
}

export async function* checkServices(settings: Settings): AsyncGenerator<Finding> {
  const services = [
    { check: "database", setting: "DATABASE_URL", findFault: postgresFault },
    { check: "redis", setting: "REDIS_URL", findFault: redisFault },
  ] as const;
  for (const { check, setting, findFault } of services) {
    const url = settings[setting];
    const fault = url && (await findFault(url));
    if (fault) {
      const message = `Cannot use the server at ${setting} (${fault}).`;
      const fix = "Correct the setting, or unset it and `npm start` runs its own.";
      yield { check, status: "failed", message, fix };
    } else {
      const message = url
        ? `The server at ${setting} answers.`
        : `Not checked: ${setting} is unset, so \`npm start\` runs its own.`;
      yield { check, status: "ok", message };
    }
  }
}
