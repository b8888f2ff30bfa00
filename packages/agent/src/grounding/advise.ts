import { type FileView, outline } from "@shellyard/policy";
import { resolvePath } from "../paths.ts";
import { pathWord } from "../tools/tools.ts";
import type { Step } from "../trajectory.ts";
import { nearestPaths } from "./nearest-paths.ts";

const MOST_PATHS_CHECKED = 10;
const NOT_FOUND = /no such file|not a directory|cannot (?:open|stat|access)|can't read/i;

/** What to try after a step that went wrong in a way that is easy to mend. */
export async function advise(step: Step, files: FileView): Promise<string[]> {
  const { status, command, output, exitCode } = step;
  if (status === "refused" || (status === "ran" && NOT_FOUND.test(output))) {
    return adviseOnPaths(step, files);
  }
  if (status !== "ran" || !exitCode) return [];
  const { commands, paths } = outline(command);
  const uses = (...names: string[]) => commands.some(({ name }) => name && names.includes(name));
  if (/is a directory|omitting directory/i.test(output) && uses("grep", "cp", "rm")) {
    return ["That is a folder. Try again with -r."];
  }
  // A search for the student's own words often misses how the file puts it.
  const [path] = paths;
  if (output === "" && uses("grep") && path && paths.length === 1) {
    const info = await files.lstat(resolvePath(step.cwd, path)).catch(() => undefined);
    if (info?.kind === "file" && info.size <= 2000) {
      return [`Nothing matched. Read it instead: cat ${pathWord(path)}`];
    }
  }
  return [];
}

async function adviseOnPaths({ command, cwd }: Step, files: FileView): Promise<string[]> {
  for (const path of outline(command).paths.slice(0, MOST_PATHS_CHECKED)) {
    if (await files.lstat(resolvePath(cwd, path)).catch(() => undefined)) continue;
    const nearest = await nearestPaths(files, cwd, path);
    if (nearest.length > 0) return [`Did you mean ${nearest.map(pathWord).join(" or ")}?`];
  }
  return [];
}
