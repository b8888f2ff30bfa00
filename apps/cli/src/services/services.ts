import type Docker from "dockerode";
import type { ImageSource } from "../engine/images.ts";
import { type Service, startService } from "./container.ts";
import { postgresFault, redisFault } from "./faults.ts";

// Debian 13 has the same major version and C library, so either image opens the other's data.
export const POSTGRES: ImageSource = {
  name: "postgres",
  official: "postgres:17-trixie",
  packages: "postgresql-17",
};
export const REDIS: ImageSource = { name: "redis", official: "redis:8", packages: "redis-server" };

export interface ServiceOptions {
  /** Tells this lab's containers from those of others on the engine. */
  lab: string;
  image: string;
  password: string;
  signal: AbortSignal;
}

/** Starts Postgres on the data in `folder`. Without one, the data is thrown away at the end. */
export function startPostgres(
  docker: Docker,
  { lab, image, password, signal, folder }: ServiceOptions & { folder?: string },
): Promise<Service> {
  return startService(
    docker,
    {
      script: "postgres",
      containerName: `shellyard-${lab}-postgres`,
      image,
      password,
      args: folder ? [] : ["-c", "fsync=off"],
      storage: folder
        ? { Mounts: [{ Type: "bind", Source: folder, Target: "/data" }] }
        : { Tmpfs: { "/data": "mode=700" } },
      url: (port) => `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
      answers: async (url) => (await postgresFault(url)) === undefined,
    },
    signal,
  );
}

export function startRedis(
  docker: Docker,
  { lab, image, password, signal }: ServiceOptions,
): Promise<Service> {
  return startService(
    docker,
    {
      script: "redis",
      containerName: `shellyard-${lab}-redis`,
      image,
      password,
      url: (port) => `redis://:${password}@127.0.0.1:${port}`,
      answers: async (url) => (await redisFault(url)) === undefined,
    },
    signal,
  );
}
