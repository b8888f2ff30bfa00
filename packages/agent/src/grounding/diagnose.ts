import { type FileView, outline } from "@shellyard/policy";
import { code } from "../markdown.ts";
import type { PastCommand } from "../proposer.ts";
import { pathWord } from "../tools/tools.ts";
import { lookUp } from "./look-up.ts";
import { offerNearest } from "./offer-nearest.ts";

const CANNOT_EXECUTE = 126;
const MOST_WORDS_JOINED = 8;

/** What the files say about why a student's command failed, which its message alone does not. */
export async function diagnose(past: PastCommand, files: FileView): Promise<string | undefined> {
  if (past.exitCode === CANNOT_EXECUTE && /permission denied/i.test(past.output)) {
    return "The file is not executable. `chmod +x` makes it so.";
  }
  if (past.exitCode === 0) return undefined;
  const split = await splitName(past, files);
  if (split) {
    return `A space splits a name into separate words. Put it in quotes: ${code(pathWord(split))}.`;
  }
  if (!/no such file/i.test(past.output)) return undefined;
  const advice = await offerNearest(past, files, false);
  return advice?.message && `A name must be exact, capitals included. ${advice.message}`;
}

/** A real path that reached a program as several arguments, as in `cat tax form.pdf`. */
async function splitName(
  { command, cwd }: PastCommand,
  files: FileView,
): Promise<string | undefined> {
  const words = outline(command)
    .commands.flatMap(({ args }) => args.map(({ value }) => value))
    .slice(0, MOST_WORDS_JOINED);
  for (let start = 0; start < words.length; start++) {
    for (let end = words.length; end > start + 1; end--) {
      const path = words.slice(start, end).join(" ");
      if (await lookUp(files, cwd, path)) return path;
    }
  }
  return undefined;
}
