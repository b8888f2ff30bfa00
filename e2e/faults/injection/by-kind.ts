import type { FaultKind } from "../plan.ts";
import type { InjectFault } from "./injector.ts";
import {
  freeze,
  killAndRestart,
  killCompanion,
  killContainer,
  killForGood,
  restartEngine,
} from "./machines.ts";
import { hangModel, killApi, restartPostgres, restartRedis } from "./services.ts";
import { stallBrowser } from "./stalled-browser.ts";

export const INJECT_FAULT: Record<FaultKind, InjectFault> = {
  "worker-killed-in-command": killAndRestart("command"),
  "worker-killed-in-approval": killAndRestart("approval"),
  "worker-dead": killForGood,
  "worker-frozen": freeze,
  "engine-restarted": restartEngine,
  "container-killed": killContainer,
  "companion-killed": killCompanion,
  "postgres-restarted": restartPostgres,
  "api-killed": killApi,
  "redis-restarted": restartRedis,
  "browser-stalled": stallBrowser,
  "model-hung": hangModel,
};
