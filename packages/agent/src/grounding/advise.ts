import { type FileView, type Outline, outline } from "@shellyard/policy";
import { NOT_ALLOWED } from "../prompts/remarks.ts";
import type { Advice } from "../proposer.ts";
import { pathWord } from "../tools/tools.ts";
import type { Step } from "../trajectory.ts";
import { lookUp } from "./look-up.ts";
import { offerNearest } from "./offer-nearest.ts";

const SHORT_FILE_BYTES = 1500;
const NOT_FOUND = /no such file|not a directory|cannot (?:open|stat|access)|can't read/i;
const MISUSED =
  /--help|usage:|syntax error|expression #\d|invalid (?:option|mode)|command not found/i;
const ASKS_TO_DELETE = /\b(?:delet|remov|eras|rid|rm|clean|clear|tidy|empty|wipe|bin|trash|throw)/i;
const LAST_DELETE = /^(.+?) && rm [^&|;]+$/;
const ENDING = /(?<=.{4})(?:ings?|ed|es|s)$/i;
const FILTERS = ["grep", "awk", "sed", "cut"];

/** What to try when the last of a turn's steps went wrong in a way that is easy to mend. */
export async function advise(
  steps: readonly Step[],
  files: FileView,
  request: string,
): Promise<Advice | undefined> {
  const step = steps.at(-1);
  // Left to itself, a small model gives up at its first slip. After that it may be right to.
  const isFirst = steps.length === 1;
  const expects = isFirst ? "command" : undefined;
  if (step?.rule === "force-delete") {
    const rest = isFirst && !ASKS_TO_DELETE.test(request) && LAST_DELETE.exec(step.command)?.[1];
    return rest
      ? { message: "Nothing is to be deleted.", expects: { command: rest } }
      : { message: "Try again without -f.", expects };
  }
  if (step?.status === "refused") {
    return (await offerNearest(step, files, isFirst)) ?? ownUpTo(step);
  }
  if (step?.status !== "ran") return undefined;

  const { output, exitCode } = step;
  if (NOT_FOUND.test(output)) return offerNearest(step, files, isFirst);
  if (isIdleEdit(steps[0]) && steps.length <= 2) return offerAnotherEdit(step, steps, files);
  if (output.trim() === "") return offerWiderLook(step, steps, files);
  if (exitCode === 0) return undefined;
  if (/^(?:grep|cp|rm): .*(?:is a|omitting) directory/im.test(output)) {
    return { message: "That is a folder. Try again with -r.", expects };
  }
  return MISUSED.test(output)
    ? { message: "Try a different, simpler command.", expects }
    : undefined;
}

/** After an explanation or a hint was held to looking, the refusal is no news to the student. */
function ownUpTo({ rule }: Step): Advice | undefined {
  if (rule === "explain-only" || rule === "hints-only") return undefined;
  return { expects: { commandStart: "", replyStart: NOT_ALLOWED } };
}

function isIdleEdit(step: Step | undefined): boolean {
  return step?.exitCode === 0 && step.changes?.length === 0 && step.command.startsWith("sed -i ");
}

/** An edit that changed nothing was written without a look at the file. Look, and then edit. */
async function offerAnotherEdit(
  step: Step,
  steps: readonly Step[],
  files: FileView,
): Promise<Advice | undefined> {
  if (steps.length > 1) {
    const message = "Now try the edit again, matching one word just as the file has it.";
    return step.command.startsWith("cat ") ? { message, expects: "command" } : undefined;
  }
  const path = await shortFileOf(step, outline(step.command), files);
  return path ? { message: "Read the file.", expects: { command: `cat ${path}` } } : undefined;
}

/** The one file that a step dealt with, as it must be typed, if it is short enough to read whole. */
async function shortFileOf(
  { cwd }: Step,
  { paths }: Outline,
  files: FileView,
): Promise<string | undefined> {
  const [path, ...others] = paths;
  if (!path || others.length > 0) return undefined;
  const info = await lookUp(files, cwd, path);
  return info?.kind === "file" && info.size <= SHORT_FILE_BYTES ? pathWord(path) : undefined;
}

/** A search for the student's own words often misses the way that the file puts it. */
async function offerWiderLook(
  step: Step,
  steps: readonly Step[],
  files: FileView,
): Promise<Advice | undefined> {
  const parsed = outline(step.command);
  const { kind, commands } = parsed;
  const filters = commands.some(({ name }) => FILTERS.includes(name ?? ""));
  if (kind !== "inspection" || !filters) return undefined;
  const path = await shortFileOf(step, parsed, files);
  const [folder] = /^grep -[in]*r/.test(step.command) ? parsed.paths : [];
  const where = folder ? `-r ${pathWord(folder)}` : path;

  const isFirstMiss = steps.filter(({ output }) => output.trim() === "").length === 1;
  const stems = isFirstMiss && steps.length <= 2 && stemsSought(commands);
  if (stems && where) {
    const command = `grep -iE '${stems.join("|")}' ${where}`;
    return { message: "Nothing matched. Search for less of each word.", expects: { command } };
  }
  if (!path) return undefined;
  const command = `cat ${path}`;
  if (steps.some((earlier) => earlier.command === command)) return undefined;
  return { message: "Nothing matched. The file is short, so read it all.", expects: { command } };
}

/** The stems of the plain words that `grep` looked for, if they would match more than it did. */
function stemsSought(commands: Outline["commands"]): string[] | undefined {
  const args = commands.find(({ name }) => name === "grep")?.args.map(({ value }) => value) ?? [];
  const [sought = "", ...rest] = args.filter((value) => !/^-[inr]+$/.test(value));
  if (!/^[a-z ]+$/i.test(sought) || rest.some((value) => value.startsWith("-"))) return undefined;
  const stems = sought.match(/[a-z]{4,}/gi)?.map((word) => word.replace(ENDING, ""));
  return stems?.join(" ") === sought && stems.length === 1 ? undefined : stems;
}
