import type { Bus } from "@shellyard/bus";
import type { Db } from "@shellyard/db";
import type { SharedSetups } from "@shellyard/exercises";
import type { CurrentModel } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import type { SandboxHost } from "@shellyard/sandbox";
import type { Builds } from "./builds.ts";
import type { EngineWatch } from "./engine-watch.ts";
import type { WorkerMetrics } from "./metrics.ts";

/** What every part of a worker shares. */
export interface Services {
  name: string;
  settings: Settings;
  /** How many places this worker has. A session in `base` takes one. */
  capacity: number;
  db: Db;
  /** A connection for the heartbeat alone: all of `db`'s may be waiting for a frozen worker's locks. */
  leaseDb: Db;
  bus: Bus;
  engine: EngineWatch;
  host: SandboxHost;
  builds: Builds;
  setups: SharedSetups;
  model: CurrentModel;
  metrics: WorkerMetrics;
  /** Logs a failure that has no caller to be thrown to. */
  report(error: unknown): void;
}
