import { posix } from "node:path";
import { type FileView, type Outline, outline } from "@shellyard/policy";
import type { Advice } from "../proposer.ts";
import { pathWord } from "../tools/tools.ts";
import type { Step } from "../trajectory.ts";
import { lookUp } from "./look-up.ts";
import { isSameName, nearestPaths } from "./nearest-paths.ts";

const MOST_PATHS_CHECKED = 10;

/** A path that does not exist, and those nearest to it that do. */
interface Slip {
  path: string;
  nearest: string[];
}

/** Names the real paths nearest to a step's missing one. Where there is no doubt, it mends the command. */
export async function offerNearest(
  { command, cwd, changes = [] }: Pick<Step, "command" | "cwd" | "changes">,
  files: FileView,
  mayRetry: boolean,
): Promise<Advice | undefined> {
  const { kind, paths, commands } = outline(command);
  const slips: Slip[] = [];
  for (const path of new Set(paths.slice(0, MOST_PATHS_CHECKED))) {
    if (await lookUp(files, cwd, path)) continue;
    const nearest = await nearestPaths(files, cwd, path);
    if (nearest.length > 0) slips.push({ path, nearest });
  }
  const [first] = slips;
  if (!first) return undefined;

  // To change a file that merely has a like name is a guess, and so is any second try at a delete.
  const losesNothing = commands.every(
    ({ name }) => name === "cp" || name === "mv" || name === "chmod",
  );
  const isSure = ({ path, nearest: [best = "", ...others] }: Slip): boolean =>
    others.length === 0 &&
    (kind === "inspection" || (losesNothing && isSameName(path, posix.basename(best))));
  const canMend = mayRetry && changes.length === 0 && isSure(first);
  const better = canMend ? mended(command, commands, slips.filter(isSure)) : command;
  return {
    message: `Did you mean ${first.nearest.map(pathWord).join(" or ")}?`,
    expects: better === command ? undefined : { command: better },
  };
}

function mended(command: string, parts: Outline["commands"], slips: readonly Slip[]): string {
  // The last name that `cp` or `mv` is given need not exist.
  const sources = parts.flatMap(({ name, args }) =>
    name === "cp" || name === "mv" ? args.slice(0, -1) : args,
  );
  return slips
    .flatMap(({ path, nearest: [best = path] }) => {
      const span = sources.findLast(({ value }) => value === path)?.span;
      return span ? [{ ...span, text: pathWord(best) }] : [];
    })
    .sort((a, b) => b.start - a.start)
    .reduce((line, { start, end, text }) => line.slice(0, start) + text + line.slice(end), command);
}
