import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { readSettings, type Settings } from "@shellyard/protocol";
import { requireFreePort } from "../host/ports.ts";
import { type Launch, note, waitUntil } from "../host/progress.ts";
import { stopSignal } from "../host/stop-signal.ts";
import { requireGivenServices } from "../services/faults.ts";
import { prepareDatabase } from "./accounts.ts";
import { localUrl, publicUrl } from "./address.ts";
import { keptSecret, makeDataFolder } from "./data-folder.ts";
import { lockDataFolder } from "./folder-lock.ts";
import { type InfrastructurePlan, startInfrastructure } from "./infrastructure.ts";
import { startLabProcess } from "./lab-process.ts";
import { announceDatabase } from "./running-lab.ts";

const READY_SECONDS = 120;

interface StartOptions {
  allowSudo: boolean;
  /** Restart the API and the worker when their sources change. */
  watch?: boolean;
}

/** Runs a lab until it is told to stop, then stops all that it started, last first. */
export async function start({ allowSudo, watch }: StartOptions): Promise<void> {
  const settings = readSettings(process.env);
  const signal = stopSignal();
  signal.addEventListener("abort", () => note("\nStopping…"));
  try {
    await using started = new AsyncDisposableStack();
    await runLab(settings, started, { signal, allowSudo }, watch);
  } catch (error) {
    // An interrupted step throws an error of its own, which the user who interrupted it need not
    // see.
    if (!signal.aborted || error instanceof SuppressedError) throw error;
  }
  note("Stopped. The data is kept.");
  // An image build may still be under way; closing its connection cancels it.
  process.exit();
}

async function runLab(
  settings: Settings,
  started: AsyncDisposableStack,
  launch: Launch,
  watch?: boolean,
): Promise<void> {
  await requireFreePort(settings.HOST, settings.PORT);
  await requireGivenServices(settings);
  const folder = await makeDataFolder(settings);
  started.use(await lockDataFolder(folder));

  const plan = await planInfrastructure(settings, folder);
  const { addresses, engineFd } = await startInfrastructure(plan, started, launch);
  const logins = await prepareDatabase(addresses.DATABASE_URL, { folder, settings });
  launch.signal.throwIfAborted();
  if (!settings.DATABASE_URL) started.use(await announceDatabase(folder, addresses.DATABASE_URL));

  note("Starting the API and the worker…");
  const env = {
    ...process.env,
    ...addresses,
    SHELLYARD_DATA: folder,
    SHELLYARD_SECRET: settings.SHELLYARD_SECRET ?? (await keptSecret(folder, "key")),
    // A worker removes stray containers under its name, so a copy of this lab needs another.
    SHELLYARD_WORKER_NAME: settings.SHELLYARD_WORKER_NAME ?? `local-${plan.lab}`,
  };
  const options = { engineFd, watch };
  const api = started.use(startLabProcess("api", { ...env, DOCKER_HOST: undefined }, options));
  // Last to start is first to stop: the worker saves the students' files while all else is up.
  const worker = started.use(startLabProcess("worker", env, options));
  const failure = Promise.race([api.ended, worker.ended]).then((how) => {
    throw new Error(`${how} Its last words are above; SHELLYARD_LOG_LEVEL=debug gives more.`);
  });

  const url = localUrl(settings);
  await Promise.race([failure, waitUntilReady(url, launch.signal)]);
  console.log(`\nShellyard is ready at ${publicUrl(settings)}\n`);
  console.log(`${logins}\nPress Ctrl-C to stop.`);
  if (!launch.signal.aborted) await Promise.race([failure, once(launch.signal, "abort")]);
}

export async function planInfrastructure(
  settings: Settings,
  folder: string,
): Promise<InfrastructurePlan> {
  const passwords = {
    postgres: await keptSecret(folder, "postgres"),
    redis: await keptSecret(folder, "redis"),
  };
  const postgresFolder = join(folder, "postgres");
  if (!settings.DATABASE_URL) await mkdir(postgresFolder, { recursive: true, mode: 0o700 });
  // Neither a copy of the folder nor a new one in its place may take over this one's containers.
  const lab = hash("sha256", folder + passwords.postgres).slice(0, 12);
  return { given: settings, lab, passwords, postgresFolder };
}

async function waitUntilReady(url: string, signal: AbortSignal): Promise<void> {
  let lastAnswer = "nothing";
  const isReady = async () => {
    const response = await fetch(`${url}/readyz`, { signal }).catch(() => undefined);
    lastAnswer = (await response?.text()) ?? lastAnswer;
    return response?.ok ?? false;
  };
  if (await waitUntil(isReady, { seconds: READY_SECONDS, signal })) return;
  throw new Error(`The lab was not ready after ${READY_SECONDS} s. /readyz said: ${lastAnswer}`);
}
