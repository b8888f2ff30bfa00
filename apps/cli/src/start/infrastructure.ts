import type { Environment } from "@shellyard/protocol";
import { connectEngine } from "@shellyard/sandbox";
import { acquireEngine } from "../engine/engine.ts";
import { Images } from "../engine/images.ts";
import { isCheckout } from "../host/checkout.ts";
import type { Launch } from "../host/progress.ts";
import { POSTGRES, REDIS, startPostgres, startRedis } from "../services/services.ts";
import { build } from "./build.ts";

/** The addresses of the services that the API and the worker, or the tests, depend on. */
export type Addresses = Record<
  "DOCKER_HOST" | "DATABASE_URL" | "REDIS_URL" | "SHELLYARD_SANDBOX_IMAGE",
  string
>;

export interface InfrastructurePlan {
  /** What is there already, and so needs no starting or building. */
  given: Partial<Addresses>;
  /** Tells this lab's containers from those of others on the engine. */
  lab: string;
  passwords: { postgres: string; redis: string };
  /** Without a folder, the database is thrown away at the end. */
  postgresFolder?: string;
  /** Built now, and not when a sandbox first needs them. */
  environments?: readonly Environment[];
}

/**
 * Brings up the engine, Postgres and Redis, and builds the sandbox image and the code. Whatever
 * it starts goes on `started`, also if it then fails.
 */
export async function startInfrastructure(
  { given, lab, passwords, postgresFolder, environments = [] }: InfrastructurePlan,
  started: AsyncDisposableStack,
  launch: Launch,
): Promise<{ addresses: Addresses; engineFd?: number }> {
  const engine = started.use(await acquireEngine(given.DOCKER_HOST, launch));
  if (!isOnThisMachine(engine.host)) requireServices(given);
  const docker = await connectEngine(engine.host);
  const images = new Images(docker, launch);
  const { signal } = launch;

  const database = async () => {
    const image = await images.service(POSTGRES);
    const options = { lab, image, password: passwords.postgres, folder: postgresFolder, signal };
    return started.use(await startPostgres(docker, options)).url;
  };
  const redis = async () => {
    const options = { lab, image: await images.service(REDIS), password: passwords.redis, signal };
    return started.use(await startRedis(docker, options)).url;
  };
  const sandbox = async () => {
    const image = given.SHELLYARD_SANDBOX_IMAGE ?? (await images.sandbox());
    await images.environments(environments, image, lab);
    return image;
  };

  // Alone, because this is the last step that may have to ask for sudo.
  if (!given.SHELLYARD_SANDBOX_IMAGE) await images.base();
  const work = [
    given.DATABASE_URL ?? database(),
    given.REDIS_URL ?? redis(),
    sandbox(),
    isCheckout && build(launch),
  ] as const;
  // Even after one failure the rest must settle, or a container could start after the clean-up.
  await Promise.allSettled(work);
  const [DATABASE_URL, REDIS_URL, SHELLYARD_SANDBOX_IMAGE] = await Promise.all(work);
  return {
    addresses: { DOCKER_HOST: engine.host, DATABASE_URL, REDIS_URL, SHELLYARD_SANDBOX_IMAGE },
    engineFd: engine.fd,
  };
}

function isOnThisMachine(host: string): boolean {
  return /^(unix|npipe):|^(\w+:\/\/)?(localhost|127\.[\d.]+|\[::1\])(:|$)/.test(host);
}

function requireServices(given: Partial<Addresses>): void {
  if (given.DATABASE_URL && given.REDIS_URL) return;
  throw new Error(
    "DOCKER_HOST is another machine, where Postgres and Redis would be out of reach. " +
      "Set DATABASE_URL and REDIS_URL.",
  );
}
