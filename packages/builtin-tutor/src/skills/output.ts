import { APPEND, INTO, mentions, WRITE } from "../language/words.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { withParents } from "./create.ts";
import { filesOf } from "./read.ts";
import { type Action, type Skill, skill } from "./skill.ts";

export const AT_EDGE = "(?:at|to|on|onto) the (?:end|bottom|top|start|beginning) of";

/** The file to write in: one that exists, or a new name that is plainly a file's. */
export function outputFile(phrase: string, reading: Reading): Selection | undefined {
  const [named, ...others] = reading.fresh(phrase) ?? [];
  const exact =
    named?.certain && others.length === 0 && named.kind !== "directory" && reading.at(named.path);
  if (exact && (/\b(?:an?|new|called|named)\b/i.test(phrase) || /\.\w+$/.test(named.path))) {
    return exact.first.kind === "directory" ? undefined : exact;
  }
  return reading.one(phrase, "file");
}

/** Sends a command's output to a file. */
export function redirect(
  source: string,
  file: Selection,
  append: boolean,
  reading: Reading,
): Action {
  return {
    command: withParents(`${source} ${append ? ">>" : ">"} ${file.args}`, file.entries, reading),
    why: append
      ? "`>>` adds a command's output to the end of a file, and keeps what was there."
      : "`>` sends a command's output into a file, in place of anything that was there.",
    report: () => `I ${append ? "added it to" : "saved it in"} ${file.label}.`,
    changes: true,
    about: [{ path: file.first.path, kind: "file" }],
    next: [`Show ${file.said}`, `Add "one more line" to ${file.said}`],
  };
}

const combine = skill(
  [
    "(?:combine|merge|join|concatenate) (?<what>.+?)(?: together)? (?:into|to|in|as) (?:one file called )?(?<target>.+)",
    `(?<append>append|add) the contents? of (?<what>.+?) (?:${AT_EDGE}|${INTO}) (?<target>.+)`,
    `(?<append>append) (?<what>.+?) (?:${AT_EDGE}|${INTO}) (?<target>.+)`,
  ],
  ({ what = "", target = "", append }, reading) => {
    const sources = filesOf(what, reading);
    const file = outputFile(target, reading);
    if (!sources?.first.kind || !file) return undefined;
    // "append milk to list.txt" means the word, even if there is a milk.txt.
    if (append && /^\p{L}+$/u.test(what) && !mentions(reading.clause, "contents?"))
      return undefined;
    if (sources.entries.some(({ path }) => path === file.first.path)) {
      throw new Question(
        `${file.label} cannot be both read and written at once. Choose another name for the result.`,
      );
    }
    const action = redirect(`cat ${sources.args}`, file, append !== undefined, reading);
    return { ...action, why: `\`cat\` prints files one after another. ${action.why}` };
  },
);

const saveResult = skill(
  [
    `(?<verb>${WRITE}|${APPEND}|send|redirect|output) (?:it|that|them|those|this|(?:the|that|those) (?:\\w+ )?(?:results?|output|list(?:ing)?|lines|matches|count|number|version)) (?:${INTO}|as) (?<target>.+)`,
  ],
  ({ verb = "", target = "" }, reading) => {
    const { printed } = reading.scene.focus;
    const file = printed && outputFile(target, reading);
    return file ? saveOutput(printed, file, mentions(verb, APPEND), reading) : undefined;
  },
);

export function saveOutput(
  command: string,
  file: Selection,
  append: boolean,
  reading: Reading,
): Action {
  if (command.split(" | ")[0]?.endsWith(` ${file.args}`)) {
    throw new Question(
      `The shell would empty ${file.label} before the command had read it. Choose another name for the result.`,
      command.startsWith("sort") ? [`Sort ${file.said} in place`] : [],
    );
  }
  // Line numbers help on the screen, but are not part of the lines.
  return redirect(
    command.replace(/^grep -n /, "grep ").replace(/^(grep -\w+)n /, "$1 "),
    file,
    append,
    reading,
  );
}

export const OUTPUT: Skill[] = [saveResult, combine];
