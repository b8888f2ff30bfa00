import type { Bus } from "@shellyard/bus";
import type { Db } from "@shellyard/db";
import type { LaunchVerifier } from "@shellyard/lti";
import type { Settings } from "@shellyard/protocol";
import type { RequestLimits } from "./access/request-limits.ts";
import type { Viewers } from "./access/viewers.ts";
import type { LoginLimits } from "./accounts/login-limits.ts";
import type { AccessCodeLimits } from "./exams/code-limits.ts";
import type { ModelLookout } from "./model/lookout.ts";
import type { Provider } from "./single-sign-on/provider.ts";
import type { Metrics } from "./status/metrics.ts";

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
  modelLookout: ModelLookout;
  /** Aborts when this process starts to shut down. */
  closing: AbortSignal;
  /** Logs a failure that nobody expected. */
  report(error: unknown): void;
}

export interface LabEnv {
  Variables: { lab: Lab };
}
