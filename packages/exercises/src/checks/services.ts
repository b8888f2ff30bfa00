import { posix } from "node:path";
import type { MachineState } from "@shellyard/protocol";
import type { CheckOf } from "../format/schema/check-schema.ts";
import { render } from "../format/schema/template.ts";
import { BOOT_LINKS, INIT_SCRIPTS } from "../machines/named-paths.ts";
import { entryAt, resolve, textAt } from "../shared/tree.ts";
import { type CheckContext, type Finding, nameIn } from "./context.ts";

const DAEMON = /^\s*DAEMON=["']?(\/[^\s"']+)|--exec\s+["']?(\/[^\s"']+)/m;

/**
 * A service runs if the program that its init script names does. A pid file and `service status`
 * say whatever root wants them to, and so does a script that the student has edited.
 */
export function judgeService(
  check: CheckOf<"service">,
  context: CheckContext,
  { processes }: MachineState,
): Finding {
  const name = render(check.service, context.values);
  const service = nameIn("service", check.service, context);
  const path = `${INIT_SCRIPTS}/${name}`;
  const [, named, executed] =
    DAEMON.exec(
      textAt(context.reference ?? context.start, path) ?? textAt(context.now, path) ?? "",
    ) ?? [];
  const daemon = named ?? executed;
  const isRunning = processes.some(
    ({ state, runs }) =>
      !"ZT".includes(state) &&
      runs &&
      daemon &&
      [runs.program, runs.script, runs.commandLine.split(" ")[0]].includes(daemon),
  );
  if (check.state === "running" && !isRunning) return `${service} is not running.`;
  if (check.state === "stopped" && isRunning) return `${service} is still running.`;

  const script = entryAt(context.now, path);
  const isEnabled =
    !!script &&
    (script.mode & 0o111) > 0 &&
    context.now.manifest.some(
      (link) =>
        posix.dirname(link.path) === BOOT_LINKS &&
        posix.basename(link.path).replace(/^S\d\d/, "") === name &&
        link.path.startsWith(`${BOOT_LINKS}/S`) &&
        resolve(context.now, link.path) === script,
    );
  if ((check.enabled ?? isEnabled) === isEnabled) return undefined;
  return `${service} would ${isEnabled ? "still" : "not"} start with the machine.`;
}
