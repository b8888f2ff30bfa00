import { hostname } from "node:os";
import { connectBus } from "@shellyard/bus";
import { connect, LeaseLost, labId, loggable } from "@shellyard/db";
import { SharedSetups } from "@shellyard/exercises";
import { CurrentModel } from "@shellyard/models";
import { requireSetting, type Settings, USUAL_POOL_SIZE } from "@shellyard/protocol";
import {
  connectEngine,
  engineCapacity,
  ensureSandboxImage,
  SandboxError,
  SandboxHost,
} from "@shellyard/sandbox";
import { pino } from "pino";
import { Builds } from "./builds.ts";
import { EngineWatch } from "./engine-watch.ts";
import { requireMayJoin } from "./may-join.ts";
import { createMetrics } from "./metrics.ts";
import type { Services } from "./services.ts";

export async function connectServices(
  settings: Settings,
): Promise<Services & { close(): Promise<void> }> {
  const name = settings.SHELLYARD_WORKER_NAME ?? hostname();
  const log = pino({ level: settings.SHELLYARD_LOG_LEVEL, base: { worker: name } });
  const report = (error: unknown): void => {
    // Both errors are expected just after a session is released, so they are only logged for
    // debugging.
    const routine =
      error instanceof LeaseLost || (error instanceof SandboxError && error.code === "closed");
    log[routine ? "debug" : "error"](loggable(error));
  };

  await requireMayJoin(settings, name);
  const redisUrl = requireSetting(settings, "REDIS_URL");
  const docker = await connectEngine(settings.DOCKER_HOST);
  const image = settings.SHELLYARD_SANDBOX_IMAGE ?? (await ensureSandboxImage(docker));
  const capacity = settings.SHELLYARD_CAPACITY ?? (await engineCapacity(docker));
  const databaseUrl = requireSetting(settings, "DATABASE_URL");
  const database = connect(databaseUrl, { process: `worker ${name}` });
  const leases = connect(databaseUrl, { process: `worker ${name}`, poolSize: 1 });
  const { db } = database;
  const lab = await labId(db);
  const bus = connectBus({ url: redisUrl, labId: lab, onError: report });
  const host = new SandboxHost({
    docker,
    image,
    lab,
    worker: name,
    poolSize: settings.SHELLYARD_POOL_SIZE ?? USUAL_POOL_SIZE,
    runtime: settings.SHELLYARD_RUNTIME,
    onError: report,
  });
  const setups = new SharedSetups(host);
  const close = async (): Promise<void> => {
    await Promise.all([
      setups.close(),
      host.close(),
      bus.close(),
      database.close(),
      leases.close(),
    ]);
  };
  const engine = new EngineWatch(() => docker.ping());
  const model = new CurrentModel(db, settings);
  return {
    name,
    settings,
    capacity,
    db,
    leaseDb: leases.db,
    bus,
    engine,
    host,
    builds: new Builds({ name, db, host, report }),
    setups,
    model,
    metrics: createMetrics(name, host),
    report,
    close,
  };
}
