import type { Bus } from "@shellyard/bus";
import type { Db } from "@shellyard/db";
import type { LaunchVerifier } from "@shellyard/lti";
import type { Settings } from "@shellyard/protocol";
import type { AccessCodeLimits } from "../limits/access-code-limits.ts";
import type { LoginLimits } from "../limits/login-limits.ts";
import type { RequestLimits } from "../limits/request-limits.ts";
import type { Provider } from "../openid/provider.ts";
import type { Metrics } from "./metrics.ts";
import type { ModelStatus } from "./model-status.ts";
import type { Viewers } from "./viewers.ts";

/** What a route has to work with, as `c.var.lab`. */
export interface Lab {
  id: string;
  db: Db;
  bus: Bus;
  settings: Settings;
  viewers: Viewers;
  requestLimits: RequestLimits;
  loginLimits: LoginLimits;
  accessCodeLimits: AccessCodeLimits;
  /** The OpenID Connect provider, if the lab has one. */
  provider: Provider | undefined;
  launchVerifier: LaunchVerifier;
  metrics: Metrics;
  modelStatus: ModelStatus;
  /** Aborts when this process starts to shut down. */
  closing: AbortSignal;
  /** Logs a failure that nobody expected. */
  report(error: unknown): void;
}

export interface LabEnv {
  Variables: { lab: Lab };
}
