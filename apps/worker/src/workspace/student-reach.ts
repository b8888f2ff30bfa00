import { posix } from "node:path";
import { decide, type FileView, type MemoryEntry, memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import type { Manifest, Sandbox, SandboxProcess } from "@shellyard/sandbox";
import { ANYWHERE, combine, NOWHERE, type Reach, reachOf } from "./reach.ts";

/** A command that the student typed, or a file that they saved from a page. */
export type StudentAction = { command: string; cwd: string } | { uploaded: string };

export type ProcessMark = Pick<SandboxProcess, "pid" | "isShell" | "activity">;

/** Past this many actions during one command, no file is ruled out. */
export const MOST_ACTIONS = 40;

/** Ignored, because the tutor's own `sudo` makes it run and it writes nothing in the workspace. */
const SYSTEM_LOG = "/usr/sbin/rsyslogd";

export async function markProcesses(sandbox: Sandbox): Promise<ProcessMark[]> {
  const living = (await sandbox.processes()).filter(
    ({ state, runs }) => state !== "Z" && runs?.program !== SYSTEM_LOG,
  );
  return living.map(({ pid, isShell, activity }) => ({ pid, isShell, activity }));
}

/** The processes of `earlier` that have run or ended since. One that only waits writes nothing. */
function activeSince(earlier: ProcessMark[], now: ProcessMark[]): ProcessMark[] {
  const activities = new Map(now.map(({ pid, activity }) => [pid, activity]));
  return earlier.filter(({ pid, activity }) => !activity || activities.get(pid) !== activity);
}

/** What the student may have changed since a moment, or undefined if nothing of theirs has run. */
export async function studentReach(
  sandbox: Sandbox,
  since: { files: Manifest; processes: ProcessMark[]; actions(): StudentAction[] },
): Promise<Reach | undefined> {
  const active = activeSince(since.processes, await markProcesses(sandbox));
  // Read together, so that a command that ends just now is in one or the other.
  const done = since.actions();
  const running = sandbox.terminals.all.flatMap((terminal) => terminal.running ?? []);
  if (active.length === 0 && done.length === 0) return undefined;
  if (active.some(({ isShell }) => !isShell) || done.length > MOST_ACTIONS) return ANYWHERE;

  const actions = active.length > 0 ? [...done, ...running] : done;
  if (actions.length === 0) return NOWHERE;
  // What a wildcard or `mkdir` does depends on the files, which were somewhere between these two.
  const views = [namesIn(since.files), sandbox.files];
  const reaches = views.flatMap((files) => actions.map((action) => reachOfAction(action, files)));
  return combine(await Promise.all(reaches));
}

async function reachOfAction(action: StudentAction, files: FileView): Promise<Reach> {
  if ("uploaded" in action)
    return { ...NOWHERE, paths: [posix.resolve(WORKSPACE, action.uploaded)] };
  const { command, cwd } = action;
  // The policy does not know the variables of the student's shell.
  if (command.includes("$")) return ANYWHERE;
  return reachOf(await decide({ command, cwd, workspace: WORKSPACE, profile: "sysadmin", files }));
}

function namesIn(manifest: Manifest): FileView {
  const entries = manifest.map((entry): [string, MemoryEntry] => [
    entry.kind === "directory" ? `${entry.path}/` : entry.path,
    entry.kind === "symlink" ? { link: entry.target } : "",
  ]);
  return memoryFiles(WORKSPACE, Object.fromEntries(entries));
}
