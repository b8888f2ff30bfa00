import { ASK, mentions, SHOW } from "../language/words.ts";
import { block, counted } from "../prose.ts";
import { filesOf } from "./read.ts";
import { type Skill, skill } from "./skill.ts";

const REVERSED =
  "reversed?|descending|backwards|z to a|z-a|(?:highest|largest|biggest) (?:first|to \\w+)";
const NUMERIC = "numeric(?:al(?:ly)?)?|numbers?|value|lowest|highest|smallest|largest|biggest";
const ORDER =
  "(?:,? (?:in|into|by|from|as|order|alphabetical(?:ly)?|name|ascending|a to z|a-z|to|first|place|" +
  `${REVERSED}|${NUMERIC}|without (?:the )?(?:duplicates|repeats)))*`;
const LINES_OF = "(?:(?:the )?\\w+ (?:of|in|from) )?";
const DISTINCT = "(?:unique|distinct|different)";

const sortLines = skill(
  [
    `(?:sort|order|arrange|alphabeti[sz]e) ${LINES_OF}(?<what>.+?)${ORDER}`,
    `${SHOW} an? (?:sorted|alphabetical) (?:copy|version|list) of (?<what>.+)`,
    `(?:${SHOW}|put) ${LINES_OF}(?<what>.+?),? (?:sorted|alphabetically|in(?= .*order$))${ORDER}`,
    `${ASK}(?:the |only )*(?<unique>${DISTINCT}) \\w+ (?:of|in|from) (?<what>.+)`,
    `(?<unique>remove|drop|delete|get rid of) (?:the |all |any )?(?:duplicates|(?:duplicate|repeated) \\w+) (?:from|in) (?<what>.+)`,
    `${SHOW} (?<what>.+) (?<unique>without) (?:the |any )?(?:duplicates|repeats|duplicate lines)`,
  ],
  ({ what, unique }, reading) => {
    const file = filesOf(what, reading);
    if (!file || file.group?.glob === "*") return undefined;
    const options = [
      { flag: "n", on: mentions(reading.clause, NUMERIC), meaning: "compares them as numbers" },
      { flag: "r", on: mentions(reading.clause, REVERSED), meaning: "reverses the order" },
      { flag: "u", on: unique || mentions(reading.clause, "without"), meaning: "drops repeats" },
    ].filter(({ on }) => on);
    const sort = ["sort", ...options.map(({ flag }) => `-${flag}`)].join(" ");
    const why = `\`sort\` puts lines in order.${options.map(({ flag, meaning }) => ` \`-${flag}\` ${meaning}.`).join("")}`;
    if (mentions(reading.clause, "in place") && file.entries.length === 1) {
      return {
        command: `${sort} -o ${file.args} ${file.args}`,
        why: `${why} \`-o\` writes the result back.`,
        report: () => `${file.label} is sorted now.`,
        changes: true,
        about: file.entries,
      };
    }
    return {
      command: `${sort} ${file.args}`,
      why,
      report: (output) =>
        `Here is ${file.label} in order. The file itself has not changed.${block(output)}`,
      about: file.entries,
      next: ["Save the result to sorted.txt"],
    };
  },
);

const countDistinct = skill(
  [`(?:how many|count(?: the)?) ${DISTINCT} \\w+ (?:are (?:there )?)?(?:in|of) (?<what>.+)`],
  ({ what }, reading) => {
    const file = filesOf(what, reading);
    return (
      file && {
        command: `sort -u ${file.args} | wc -l`,
        why: "`sort -u` keeps one of each line, and `wc -l` counts what is left.",
        report: (output) => `${file.label} has ${counted(Number(output), "different line")}.`,
        about: file.entries,
      }
    );
  },
);

export const SORT: Skill[] = [countDistinct, sortLines];
