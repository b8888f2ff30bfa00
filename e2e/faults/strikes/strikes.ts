import type { FaultKind } from "../plan.ts";
import {
  freeze,
  killAndRestart,
  killCompanion,
  killContainer,
  killForGood,
  restartEngine,
} from "./machines.ts";
import type { Strike } from "./scene.ts";
import { hangModel, killApi, restartPostgres, restartRedis } from "./services.ts";
import { stallBrowser } from "./stalled-browser.ts";

export const STRIKES: Record<FaultKind, Strike> = {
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
