import { readSettings, requireSetting } from "@shellyard/protocol";
import { requireGivenServices } from "../services/faults.ts";
import { prepareDatabase } from "./accounts.ts";
import { makeDataFolder } from "./data-folder.ts";

/** The database's part of `start`, for deployments that run the processes themselves. */
export async function setup(): Promise<void> {
  const settings = readSettings(process.env);
  const url = requireSetting(settings, "DATABASE_URL");
  await requireGivenServices({ ...settings, REDIS_URL: undefined });
  const folder = await makeDataFolder(settings);
  const logins = await prepareDatabase(url, { folder, settings });
  console.log(`The database is up to date.\n\n${logins}`);
}
