import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type Docker from "dockerode";
import type { Images } from "../../../apps/cli/src/engine/images.ts";
import { waitUntil } from "../../../apps/cli/src/host/progress.ts";
import { postgresFault, redisFault } from "../../../apps/cli/src/services/faults.ts";
import {
  POSTGRES,
  REDIS,
  startPostgres,
  startRedis,
} from "../../../apps/cli/src/services/services.ts";

interface StorePlan {
  outer: Docker;
  images: Images;
  run: string;
  folder: string;
  signal: AbortSignal;
}

/** A Postgres or a Redis that only this run uses. */
export interface Store extends AsyncDisposable {
  url: string;
  stop(how: "crash" | "orderly"): Promise<void>;
  /** On the same port. Postgres has its data, and Redis is empty. */
  start(): Promise<void>;
}

export async function startStore(plan: StorePlan, kind: "postgres" | "redis"): Promise<Store> {
  const { outer, images, run, signal } = plan;
  const options = { lab: run, password: randomUUID(), signal };
  const folder = join(plan.folder, kind);
  await mkdir(folder);
  const service =
    kind === "postgres"
      ? await startPostgres(outer, { ...options, image: await images.service(POSTGRES), folder })
      : await startRedis(outer, { ...options, image: await images.service(REDIS) });

  const container = outer.getContainer(`shellyard-${run}-${kind}`);
  const fault = () => (kind === "postgres" ? postgresFault : redisFault)(service.url);
  return {
    ...service,
    async stop(how) {
      await (how === "crash" ? container.kill() : container.stop({ t: 60 }));
      await container.wait();
    },
    async start() {
      await container.start();
      if (await waitUntil(async () => !(await fault()), { seconds: 90 })) return;
      throw new Error(`${kind} did not come back: ${await fault()}`);
    },
  };
}
