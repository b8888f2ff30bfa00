import type { FileCheck, SystemCheck } from "../format/schema/check-schema.ts";
import type { LiveState } from "../machines/live-state.ts";
import { judgeAccount, judgeGroup } from "./accounts.ts";
import { type CheckContext, type Finding, onHostOf } from "./context.ts";
import { judgeCron } from "./cron.ts";
import { judgeFiles } from "./files.ts";
import { stateOf } from "./live.ts";
import { judgePackage } from "./packages.ts";
import { judgePort } from "./ports.ts";
import { judgeService } from "./services.ts";

/** The checks that run nothing: they read the saved files, and what the supervisors saw. */
export function judgeState(
  check: SystemCheck | FileCheck,
  context: CheckContext,
  live?: LiveState,
): Finding {
  if ("port" in check) return judgePort(check, context, stateOf(check, live));
  if ("service" in check)
    return judgeService(check, onHostOf(check, context), stateOf(check, live));
  if ("account" in check) return judgeAccount(check, onHostOf(check, context));
  if ("cron" in check) return judgeCron(check, onHostOf(check, context));
  if ("package" in check) return judgePackage(check, onHostOf(check, context));
  if ("group" in check && !("owner" in check)) return judgeGroup(check, onHostOf(check, context));
  return judgeFiles(check, context);
}
