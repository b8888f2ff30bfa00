import { ASK, INSIDE, NUMBER, numberFrom, ORDINAL, SHOW } from "../language/words.ts";
import { block, counted } from "../prose.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { type Action, type Skill, skill } from "./skill.ts";

const OF = "(?:of|in|from)";

/** The files of a phrase, unless it names none or names a folder. */
export function filesOf(phrase: string | undefined, reading: Reading): Selection | undefined {
  const found = reading.find(phrase, "file");
  return found && found.entries.length > 0 ? found : undefined;
}

function excerpt(file: Selection, command: string, why: string, part: string): Action {
  return {
    command: `${command} ${file.args}`,
    why,
    report: (output) =>
      output === ""
        ? `Nothing was printed: ${file.label} has no such lines.`
        : `Here is ${part} of ${file.label}:${block(output)}`,
    about: file.entries,
    next: [`Count the lines in ${file.said}`],
  };
}

export function showFile(file: Selection): Action {
  return {
    command: `cat ${file.args}`,
    why: "`cat` prints the contents of a file.",
    report: (output) =>
      output === ""
        ? `${file.label} is empty.`
        : `Here is what is in ${file.label}:${block(output)}`,
    about: file.entries,
    next: [`Count the lines in ${file.said}`, `Show the first 3 lines of ${file.said}`],
  };
}

const END = "(?<end>first|top|opening|last|final|bottom)";
const headOrTail = skill(
  [
    `${ASK}(?:the )?(?:very )?${END} (?:(?<count>${NUMBER}) )?(?<unit>lines?|rows?|entry|entries) ${OF} (?<what>.+)`,
    `${ASK}(?<what>its) ${END} (?:(?<count>${NUMBER}) )?(?<unit>lines?|rows?)`,
    `${ASK}the ${END} (?:(?<count>${NUMBER}) )?(?<unit>lines?|rows?)`,
    `${ASK}the ${END} (?<count>${NUMBER})`,
    `what (?:does|do) the ${END} (?:(?<count>${NUMBER}) )?(?<unit>lines?) ${OF} (?<what>.+) say`,
    `${ASK}(?:the )?(?<end>start|beginning|top|head|end|bottom|tail) of (?<what>.+)`,
    `how does (?<what>.+) (?<end>start|begin|end)`,
  ],
  ({ end = "", count, unit = "lines", what }, reading) => {
    const lines = numberFrom(count ?? (unit.endsWith("s") ? "10" : "1"));
    const [program, side] = /last|final|bottom|end|tail/i.test(end)
      ? ["tail", "last"]
      : ["head", "first"];
    const why = `\`${program}\` prints the ${side} lines of a file, and \`-n\` says how many.`;
    const { printed } = reading.scene.focus;
    if (!what && printed && !/^(?:cat|head|tail|wc|pwd)\b/.test(printed)) {
      return {
        command: `${printed} | ${program} -n ${lines}`,
        why: `The pipe \`|\` hands the output to \`${program}\`, which keeps its ${side} lines.`,
        report: (output) => `Here is the ${side} part:${block(output)}`,
      };
    }
    const file = filesOf((what ?? "it").replace(/^its$/i, "it"), reading);
    if (!file) return undefined;
    return excerpt(
      file,
      `${program} -n ${lines}`,
      why,
      `the ${side} ${lines === 1 ? "line" : counted(lines, "line")}`,
    );
  },
);

const someLines = skill(
  [
    `(?:${ASK}|what is on )lines? (?:number )?(?<from>${NUMBER})(?:(?: to | through |-)(?<to>${NUMBER}))? ${OF} (?<what>.+)`,
    `(?:${ASK}|what is on )the (?<from>${ORDINAL}) line ${OF} (?<what>.+)`,
  ],
  ({ from = "", to, what }, reading) => {
    const file = filesOf(what, reading);
    const range = [from, ...(to ? [to] : [])].map(numberFrom);
    const why = "`sed -n` prints nothing but the lines that `p` asks for.";
    return file && excerpt(file, `sed -n '${range.join(",")}p'`, why, `line ${range.join(" to ")}`);
  },
);

const numbered = skill(
  [`${SHOW} (?<what>.+?),? with (?:the |its )?line numbers`, `number the lines ${OF} (?<what>.+)`],
  ({ what }, reading) => {
    const file = filesOf(what, reading);
    return (
      file && excerpt(file, "cat -n", "`cat -n` prints a file with its lines numbered.", "all")
    );
  },
);

const column = skill(
  [
    `(?:${ASK}|extract |cut )(?:the (?<field>${ORDINAL}) (?:column|field)|(?:column|field) (?<number>${NUMBER})) ${OF} (?<what>.+)`,
  ],
  ({ field, number, what }, reading) => {
    const file = filesOf(what, reading);
    if (!file) return undefined;
    const position = numberFrom(field ?? number ?? "");
    return file.first.path.endsWith(".csv")
      ? excerpt(
          file,
          `cut -d , -f ${position}`,
          "`cut` splits each line at the `-d` character and keeps field `-f`.",
          `column ${position}`,
        )
      : excerpt(
          file,
          `awk '{print $${position}}'`,
          "`awk` splits each line at blanks and prints the field you name.",
          `column ${position}`,
        );
  },
);

const wholeFile = skill(
  [
    `${ASK}(?:all )?(?:the )?(?:full |whole )?(?:contents?|text|lines|inside|everything) (?:of|${INSIDE}) (?<what>.+)`,
    `${ASK}(?<what>its|their) contents?|${SHOW} the (?:contents?|result)`,
    `what (?:is|did i (?:write|put)|i wrote|do i have)(?: written| stored| saved)? (?:${INSIDE}|on) (?<what>.+)`,
    "what (?:does |do )?(?<what>.+?) (?:says?|contains?|holds?|looks? like|ha(?:ve|s)(?: in it| inside)?)",
    `${SHOW} (?<what>.+?)(?:['’]s contents?| contents?| (?:back |out )?to me| back| out| on (?:the )?screen)?`,
    "(?:is|if) (?<what>.+?) (?:is )?empty",
    "what is inside",
  ],
  ({ what = "it" }, reading) => {
    const file = filesOf(what.replace(/^(?:its|their)$/i, "it"), reading);
    return file && showFile(file);
  },
);

const fileType = skill(
  [
    "what (?:kind|type|sort) of (?:file|thing) (?:is (?<what>.+)|(?<same>.+) is)",
    `${ASK}the (?:file )?type of (?<what>.+)`,
  ],
  ({ what, same }, reading) => {
    const found = reading.find(what ?? same);
    return (
      found && {
        command: `file ${found.args}`,
        why: "`file` looks inside a file to tell what it is, whatever its name says.",
        report: (output) => `This is what it found:${block(output)}`,
        about: found.entries,
      }
    );
  },
);

const compare = skill(
  [
    "(?:compare|diff) (?<left>.+?) (?:and|with|to|against) (?<right>.+)",
    `${ASK}(?:the )?(?:differences?|different) between (?<left>.+?) and (?<right>.+)`,
    "(?:are|if|whether|how do) (?<left>.+?) and (?<right>.+?) (?:are )?(?:the same|identical|different|differ)",
    "is (?<left>.+?) (?:the same as|identical to|different from) (?<right>.+)",
  ],
  (slots, reading) => {
    const [left, right] = [reading.one(slots.left), reading.one(slots.right)];
    if (!left || !right) return undefined;
    return {
      command: `diff ${left.first.kind === "directory" ? "-r " : ""}${left.args} ${right.args}`,
      why: "`diff` prints the lines that differ: `<` marks the first file's, `>` the second's.",
      report: (output) =>
        output === ""
          ? `${left.label} and ${right.label} are the same.`
          : `They differ:${block(output)}`,
      mayFindNothing: true,
    };
  },
);

export const READ_PART: Skill[] = [headOrTail, someLines, numbered, column, fileType, compare];
export const READ: Skill[] = [wholeFile];
