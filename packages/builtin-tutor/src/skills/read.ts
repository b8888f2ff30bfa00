import { cardinal, ordinal } from "../grammar/numbers.ts";
import { Question } from "../grammar/question.ts";
import { implied, oneOf, optional, rule } from "../grammar/rule.ts";
import { ASK, CONTENTS, IN, OF, SHOW } from "../grammar/vocabulary.ts";
import { existing, file, fileOrFolder } from "../phrases/one-path.ts";
import { files } from "../phrases/paths.ts";
import { counted } from "../prose/prose.ts";
import type { Selection } from "../workspace/selection.ts";
import { type Action, type Skill, showing } from "./action.ts";

function excerpt(program: string, source: Selection, part: string): Action {
  return {
    command: `${program} ${source.args}`,
    report: showing(`From ${source.label}, ${part}`, `${source.label} has no such lines.`),
    next: [`Count the lines in ${source.said}`],
  };
}

const END = "(first|top|(last|final|bottom) #isLast)";
const SOME_LINES = "((line|row|entry) #isOne|(<count>|few) (lines|rows|entries)|lines)";

const headOrTail = rule(
  { source: implied(files, "it"), count: implied(cardinal, "10"), isLast: "flag", isOne: "flag" },
  [
    `${ASK} [the] [very] ${END} ${SOME_LINES} [${OF} <source>]`,
    `${ASK} <source> ['s] ${END} ${SOME_LINES}`,
    `what (does|do) the ${END} ${SOME_LINES} ${OF} <source> say`,
    `${ASK} the (start|beginning|top|(end|bottom) #isLast) of <source>`,
  ],
  ({ source, count, isLast, isOne }) =>
    excerpt(
      `${isLast ? "tail" : "head"} -n ${isOne ? 1 : count}`,
      source,
      `the ${isLast ? "last" : "first"} ${isOne ? "line" : counted(count, "line")}`,
    ),
);

/** "sort a.txt and show the first 3" is about what was printed, and not about the file. */
const partOfOutput = rule(
  { count: implied(cardinal, "10"), isLast: "flag", isOne: "flag" },
  [`${ASK} the ${END} (${SOME_LINES}|<count>|one #isOne) [of (them|the (result|results|output))]`],
  ({ count, isLast, isOne }, { focus: { printed } }) =>
    printed && !/^(?:cat|head|tail|wc|pwd|sed|find)\b/.test(printed)
      ? { command: `${printed} | ${isLast ? "tail" : "head"} -n ${isOne ? 1 : count}` }
      : undefined,
);

const someLines = rule(
  { source: file, from: oneOf(cardinal, ordinal), to: optional(cardinal) },
  [
    `(${ASK}|what is on) (line [number] <from>|lines <from> (to|through) <to>|the <from> line) ${OF} <source>`,
  ],
  ({ source, from, to }) =>
    to
      ? excerpt(`sed -n ${from},${to}p`, source, `line ${from} to line ${to}`)
      : excerpt(`sed -n ${from}p`, source, `line ${from}`),
);

const column = rule(
  { source: file, position: oneOf(ordinal, cardinal) },
  [`(${ASK}|extract) (the <position> (column|field)|(column|field) <position>) ${OF} <source>`],
  async ({ source, position }, { workspace }) => {
    const text = (await workspace.text(source.first)) ?? "";
    const [heading = ""] = text.split("\n", 1);
    const separator = ["\t", ",", ";", ":"].find((mark) => heading.includes(mark));
    const isTable = /\.[ct]sv$/.test(source.first.path) || !heading.includes(" ");
    if (separator && (text.includes('"') || !(isTable || separator === "\t"))) {
      return new Question(`I cannot tell for sure where the columns of ${source.label} divide.`, {
        next: [`Show the first 3 lines of ${source.said}`, "What does cut do?"],
      });
    }
    const cut = `cut ${separator === "\t" ? "" : `-d '${separator ?? ","}' `}-f ${position}`;
    const isCut = separator || source.first.path.endsWith(".csv");
    return excerpt(isCut ? cut : `awk '{print $${position}}'`, source, `column ${position}`);
  },
);

export const readPart: Skill = oneOf<Action>(partOfOutput, headOrTail, someLines, column);

export const readWhole: Skill = rule(
  { source: implied(files, "it"), isNumbered: "flag" },
  [
    `${ASK} [all] [the] [full|whole] (${CONTENTS}|text|lines|everything) (of|${IN}) <source>`,
    `what (is [written]|did i (write|put)|i wrote|do i have) (${IN}|on) <source>`,
    "what [does|do] <source> (say|says|contain|contains|look like|looks like)",
    `(${SHOW}|read [me|out]|open|cat) <source> [['s] ${CONTENTS}|[back|out] to me|on [the] screen|with [the|its] line numbers #isNumbered]`,
    `${SHOW} the ${CONTENTS}|is <source> empty`,
  ],
  ({ source, isNumbered }): Action => ({
    command: `cat ${isNumbered ? "-n " : ""}${source.args}`,
    report: showing(`Here is what is in ${source.label}`, `There is nothing in ${source.label}.`),
    next: [`Count the lines in ${source.said}`, `Show the first 3 lines of ${source.said}`],
  }),
);

export const compare: Skill = rule(
  { left: existing(fileOrFolder), right: fileOrFolder },
  [
    "(compare|diff) <left> (and|with|to|against) <right>",
    `${ASK} [the] (difference|differences|different) between <left> and <right>`,
    "(are|if|whether|how do) <left> and <right> [are] (the same|identical|different|differ)",
    "is <left> (the same as|identical to|different from) <right>",
  ],
  ({ left, right }): Action => ({
    command: `diff ${left.first.kind === "directory" ? "-r " : ""}${left.args} ${right.args}`,
    report: showing("They differ", `${left.label} and ${right.label} are the same.`),
  }),
);
