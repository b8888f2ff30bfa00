import type { Bus } from "@shellyard/bus";
import type { Db } from "@shellyard/db";
import type { CurrentModel } from "@shellyard/models";
import type { Settings } from "@shellyard/protocol";
import type { SandboxHost } from "@shellyard/sandbox";

/** What every part of a worker shares. */
export interface Services {
  name: string;
  settings: Settings;
  db: Db;
  bus: Bus;
  host: SandboxHost;
  model: CurrentModel;
  /** Logs a failure that no caller is waiting to hear of. */
  report(error: unknown): void;
}
