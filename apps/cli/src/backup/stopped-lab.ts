import type { Settings } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { acquireEngine } from "../engine/engine.ts";
import { Images } from "../engine/images.ts";
import type { Launch } from "../host/progress.ts";
import { POSTGRES, startPostgres } from "../services/services.ts";
import { makeDataFolder } from "../start/data-folder.ts";
import { lockDataFolder } from "../start/folder-lock.ts";
import { planInfrastructure } from "../start/start.ts";

/** Starts Postgres alone on the data folder, as `shellyard start` would, and returns its URL. */
export async function startOwnPostgres(
  settings: Settings,
  started: AsyncDisposableStack,
  launch: Launch,
): Promise<string> {
  const folder = await makeDataFolder(settings);
  started.use(await lockDataFolder(folder));
  const { lab, passwords, postgresFolder } = await planInfrastructure(settings, folder);
  const engine = started.use(await acquireEngine(settings.DOCKER_HOST, launch));
  const docker = await connectEngine(engine.host);
  const image = await new Images(docker, launch).service(POSTGRES);
  const options = { lab, image, password: passwords.postgres, folder: postgresFolder };
  return started.use(await startPostgres(docker, { ...options, signal: launch.signal })).url;
}
