import { ASK, INSIDE, mentions } from "../language/words.ts";
import { block, counted } from "../prose.ts";
import { EVERYWHERE, findLine } from "./find.ts";
import { filesOf } from "./read.ts";
import { type Skill, skill } from "./skill.ts";

const HOW_MANY = `(?:(?:count )?how many|count(?: up)?(?: all)?(?: the)?(?: number of)?|${ASK}(?:the )?(?:total )?number of)`;
const TOTAL = "(?:,? (?:in total|altogether|in all))?";
const UNITS = new Map([
  ["word", "w"],
  ["character", "m"],
  ["char", "m"],
  ["letter", "m"],
  ["byte", "c"],
]);
const UNIT = "(?<unit>line|word|character|char|letter|byte|row)s?";

const countText = skill(
  [
    `${HOW_MANY} ${UNIT}(?: of text)?(?: (?:are|is|there|do i have))*(?: (?:${INSIDE}|of|for) (?<what>.+?))?${TOTAL}`,
    `${HOW_MANY} ${UNIT} (?:does |do )?(?<what>.+?) (?:have|has|contains?|got)(?: in it)?${TOTAL}`,
    `${HOW_MANY} ${UNIT} (?:long )?(?:is (?<what>.+)|(?<same>.+) is)`,
    `(?:${ASK}|do )(?:the |a )?${UNIT} count (?:of|for|on|in) (?<what>.+)`,
    `${ASK}(?<what>its) ${UNIT} count|count (?:its|their) (?<own>line|word|character)s`,
    "how long is (?<what>.+)",
  ],
  ({ unit, own, what, same }, reading) => {
    const file = filesOf((what ?? same ?? "it").replace(/^its$/i, "it"), reading);
    if (!file) return undefined;
    const noun = (unit ?? own ?? "line").toLowerCase();
    const flag = UNITS.get(noun) ?? "l";
    const counts = flag === "m" ? "character" : noun;
    return {
      command: `wc -${flag} ${file.args}`,
      why: `\`wc\` counts, and \`-${flag}\` asks it for ${counts}s.`,
      report: (output) =>
        file.entries.length > 1
          ? `Here are the ${counts}s in each, and the total:${block(output)}`
          : `${file.label} has ${counted(Number.parseInt(output, 10), counts)}.`,
      about: file.entries,
      next: [`Count the ${flag === "w" ? "lines" : "words"} in ${file.said}`],
    };
  },
);

const countAll = skill(
  [
    `${HOW_MANY} (?:lines|words)(?:,? (?:and )?(?:lines|words|characters|bytes))+(?: are)? (?:${INSIDE}|of) (?<what>.+)`,
  ],
  ({ what }, reading) => {
    const file = filesOf(what, reading);
    return (
      file && {
        command: `wc ${file.args}`,
        why: "`wc` with no option gives all three counts.",
        report: (output) =>
          `These are the lines, words and bytes of ${file.label}:${block(output)}`,
        about: file.entries,
      }
    );
  },
);

const countResults = skill(
  [
    "count (?:them|those|these|the (?:results|matches))(?: up)?|how many (?:are there|is that|there are)",
  ],
  (_, { scene }) =>
    scene.focus.printed === undefined
      ? undefined
      : {
          command: `${scene.focus.printed} | wc -l`,
          why: "The pipe `|` hands the first command's output to `wc -l`, which counts its lines.",
          report: (output) => `That makes ${Number(output)}.`,
        },
);

const countFiles = skill([`${HOW_MANY} (?<what>.+?)${TOTAL}`], ({ what = "" }, reading) => {
  const phrase = what
    .replace(new RegExp(EVERYWHERE, "gi"), "")
    .replace(/ (?:does|do) (?!i )(.+) (?:have|contain|hold)$/i, " in $1")
    .replace(
      / (?:(?:that )?(?:are|is)(?: there)?|there are|do i have|i have|have i got|exist)(?= |$)/i,
      "",
    );
  const group = reading.find(phrase)?.group;
  if (!group) {
    // "how many names are in names.txt": a list has one item to a line.
    const file = filesOf(/^\w+ (?:listed )?(?:in|on) (.+)$/i.exec(phrase)?.[1], reading);
    if (!file?.first.kind || file.entries.length > 1) return undefined;
    return {
      command: `wc -l ${file.args}`,
      why: "`wc -l` counts lines, which is the number of items if each has a line of its own.",
      report: (output) => `${file.label} has ${counted(Number.parseInt(output, 10), "line")}.`,
      about: file.entries,
    };
  }
  const deep =
    new RegExp(EVERYWHERE, "i").test(what) || mentions(reading.clause, "in total|altogether|under");
  const noun = group.kind === "directory" ? "folder" : (group.kind ?? "item");
  const where = `${reading.at(group.directory.path).label}${deep ? " and the folders below it" : ""}`;
  const visible = group.glob === "*" ? " -not -name '.*'" : "";
  return {
    command: `${findLine(group, reading, !deep)}${visible} | wc -l`,
    why: "`find` prints one line for each match, and the pipe `|` hands them to `wc -l`, which counts lines.",
    report: (output) =>
      `I count ${counted(Number(output), group.glob === "*" ? noun : `matching ${noun}`)} in ${where}${visible && ", leaving out hidden ones"}.`,
    about: [group.directory],
  };
});

export const COUNT: Skill[] = [countResults, countAll, countText, countFiles];
