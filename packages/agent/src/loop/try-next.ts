import { outline } from "@shellyard/policy";
import { relativePath, resolvePath } from "../files/paths.ts";
import { code } from "../turn/markdown.ts";
import type { Situation } from "../turn/proposer.ts";
import type { Step } from "../turn/trajectory.ts";

const LONGEST_COMMAND = 80;
const ALWAYS = ["List the files here", "Show my recent commands", "Where am I?"];
const WHEN_HINTING = ["Give me another hint", "Explain my last command", "List the files here"];

/** Three messages that the student might send next, worked out from what just happened. */
export async function tryNext(
  steps: readonly Step[],
  { cwd, mode, sandbox }: Situation,
): Promise<string[]> {
  if (mode === "hints") return WHEN_HINTING;
  const last = steps.findLast(({ status }) => status === "ran" || status === "suggested");
  const ideas: string[] = [];
  if (last?.exitCode) ideas.push("Why did that fail?");

  const path = last && pathOfInterest(last);
  const info = path ? await sandbox.files.lstat(path).catch(() => undefined) : undefined;
  if (path && info && path !== cwd) {
    const name = code(relativePath(cwd, path));
    if (info.kind === "directory") ideas.push(`Go into ${name}`);
    else if (last.changes?.length) ideas.push(`Show ${name}`);
    else if (!last.command.startsWith("wc")) ideas.push(`Count the lines in ${name}`);
  }
  if (last && last.command.length <= LONGEST_COMMAND && !last.command.includes("\n")) {
    ideas.push(`Explain ${code(last.command)}`);
  }
  const fresh = ALWAYS.slice(last?.command.startsWith("ls") ? 1 : 0);
  return [...ideas, ...fresh].slice(0, 3);
}

function pathOfInterest({ changes, command, cwd }: Step): string | undefined {
  const changed = changes?.findLast(({ change }) => change !== "deleted")?.path;
  const named = outline(command).paths.at(-1);
  return changed ?? (named && resolvePath(cwd, named));
}
