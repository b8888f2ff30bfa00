import { WORKSPACE } from "@shellyard/protocol";
import type { Boot, Machine, Sandbox } from "@shellyard/sandbox";
import { hostOf } from "../machines/named-paths.ts";
import { machineIn } from "../machines/observe.ts";
import { withOwnPrograms } from "../machines/own-programs.ts";
import type { LoadSandbox } from "../sandboxes/reusable-sandbox.ts";
import { absolutePath, joinBlobs } from "../shared/tree.ts";
import type { CheckContext } from "./context.ts";

interface Copy {
  sandbox: Sandbox;
  /** Where the check's command is to run. */
  machine: Machine;
  directory: string;
}

/**
 * Recreates the student's machines, for a check that runs a command. No service starts on the
 * machine that the command runs on, since a service is the student's code, with root's rights.
 */
export async function copyFor(
  check: object,
  context: CheckContext,
  loadSandbox: LoadSandbox,
): Promise<Copy> {
  const { now, boots, directory } = context;
  const start = context.reference ?? context.start;
  const host = hostOf(check);
  const systems = now.systems?.map((system) =>
    withOwnPrograms(
      system,
      start.systems?.find((it) => it.host === system.host),
    ),
  );
  // Start what the set-up left running only if the system files are unchanged, since the student
  // may have enabled or disabled services.
  const theirs = now.systems === start.systems ? boots : undefined;
  const sandbox = await loadSandbox(
    { ...now, systems, blobs: joinBlobs(now, start) },
    new Map<string, Boot | null>([...(theirs ?? []), [host, null]]),
  );
  const machine = machineIn(sandbox, host);
  return { sandbox, machine, directory: machine === sandbox ? absolutePath(directory) : WORKSPACE };
}
