import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Settings } from "@shellyard/protocol";
import type { Launch } from "../host/progress.ts";
import { postgresFault, requireGivenServices } from "../services/faults.ts";
import { dataFolderPath } from "../start/data-folder.ts";
import { findLab } from "../start/running-lab.ts";

export function hasLab(settings: Settings): boolean {
  return Boolean(settings.DATABASE_URL) || existsSync(join(dataFolderPath(settings), "postgres"));
}

/** The URL of the lab's database. A stopped lab's Postgres is started, until `started` is disposed. */
export async function reachDatabase(
  settings: Settings,
  started: AsyncDisposableStack,
  launch: Launch,
): Promise<string> {
  await requireGivenServices({ ...settings, REDIS_URL: undefined });
  const { DATABASE_URL: known } = await findLab(settings);
  // A lab that was killed leaves the address of a Postgres that may have stopped since.
  if (known && (settings.DATABASE_URL || !(await postgresFault(known)))) return known;

  // Docker's client is slow to load, and a nightly backup has no need of it.
  const { startOwnPostgres } = await import("./stopped-lab.ts");
  return startOwnPostgres(settings, started, launch);
}
