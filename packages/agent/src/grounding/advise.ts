import { type FileView, outline } from "@shellyard/policy";
import { resolvePath } from "../paths.ts";
import type { Expectation } from "../proposer.ts";
import { pathWord } from "../tools/tools.ts";
import type { Step } from "../trajectory.ts";
import { nearestPaths } from "./nearest-paths.ts";

export interface Advice {
  message: string;
  expects?: Expectation | undefined;
}

const MOST_PATHS_CHECKED = 10;
const SHORT_FILE_BYTES = 1500;
const NOT_FOUND = /no such file|not a directory|cannot (?:open|stat|access)|can't read/i;
const MISUSED =
  /--help|usage:|syntax error|expression #\d|invalid (?:option|mode)|command not found/i;
const FILTERS = ["grep", "awk", "sed", "cut"];

/** What to try when the last of a turn's steps went wrong in a way that is easy to mend. */
export async function advise(steps: readonly Step[], files: FileView): Promise<Advice | undefined> {
  const step = steps.at(-1);
  // Left to itself, a small model gives up at its first slip. After that it may be right to.
  const expects = steps.length === 1 ? "command" : undefined;
  if (step?.rule === "force-delete") return { message: "Try again without -f.", expects };
  if (step?.status === "refused") return offerNearest(step, files);
  if (step?.status !== "ran") return undefined;

  const { output, exitCode } = step;
  if (NOT_FOUND.test(output)) return offerNearest(step, files);
  if (output.trim() === "") return offerWholeFile(step, steps, files);
  if (exitCode === 0) return undefined;
  if (/^(?:grep|cp|rm): .*(?:is a|omitting) directory/im.test(output)) {
    return { message: "That is a folder. Try again with -r.", expects };
  }
  return MISUSED.test(output)
    ? { message: "Try a different, simpler command.", expects }
    : undefined;
}

async function offerNearest({ command, cwd }: Step, files: FileView): Promise<Advice | undefined> {
  for (const path of outline(command).paths.slice(0, MOST_PATHS_CHECKED)) {
    if (await files.lstat(resolvePath(cwd, path)).catch(() => undefined)) continue;
    const nearest = (await nearestPaths(files, cwd, path)).map(pathWord);
    if (nearest.length > 0) return { message: `Did you mean ${nearest.join(" or ")}?` };
  }
  return undefined;
}

/** A search for the student's own words often misses the way that the file puts it. */
async function offerWholeFile(
  step: Step,
  steps: readonly Step[],
  files: FileView,
): Promise<Advice | undefined> {
  const { kind, commands, paths } = outline(step.command);
  const [path] = paths;
  const filters = commands.some(({ name }) => FILTERS.includes(name ?? ""));
  if (kind !== "inspection" || !filters || !path || paths.length > 1) return undefined;

  const command = `cat ${pathWord(path)}`;
  const info = await files.lstat(resolvePath(step.cwd, path)).catch(() => undefined);
  if (info?.kind !== "file" || info.size > SHORT_FILE_BYTES) return undefined;
  if (steps.some((earlier) => earlier.command === command)) return undefined;
  return { message: `Nothing matched. The file is short, so read it all.`, expects: { command } };
}
