import type { FileCheck, SystemCheck } from "../format/check-schema.ts";
import { judgeAccount, judgeGroup } from "./accounts.ts";
import { judgeCron } from "./cron.ts";
import { judgeFiles } from "./files.ts";
import { type LiveState, stateOf } from "./live.ts";
import { judgePackage } from "./packages.ts";
import { judgePort } from "./ports.ts";
import { type Finding, onHostOf, type Scene } from "./scene.ts";
import { judgeService } from "./services.ts";

/** The checks that run nothing: they read the saved files, and what the supervisors saw. */
export function judgeState(
  check: SystemCheck | FileCheck,
  scene: Scene,
  live?: LiveState,
): Finding {
  if ("port" in check) return judgePort(check, scene, stateOf(check, live));
  if ("service" in check) return judgeService(check, onHostOf(check, scene), stateOf(check, live));
  if ("account" in check) return judgeAccount(check, onHostOf(check, scene));
  if ("cron" in check) return judgeCron(check, onHostOf(check, scene));
  if ("package" in check) return judgePackage(check, onHostOf(check, scene));
  if ("group" in check && !("owner" in check)) return judgeGroup(check, onHostOf(check, scene));
  return judgeFiles(check, scene);
}
