import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import {
  ASK,
  CONTAINS,
  cuts,
  INSIDE,
  mentions,
  SEARCH,
  SHOW,
  THAT_IS,
  whole,
} from "../language/words.ts";
import { block, counted, linesOf } from "../prose.ts";
import { Question } from "../scene/question.ts";
import type { Reading } from "../scene/reading.ts";
import type { Selection } from "../scene/selection.ts";
import { EVERYWHERE } from "./find.ts";
import { type Action, type Skill, type Slots, skill } from "./skill.ts";

const ANY_CASE =
  ",? \\(?(?:ignor(?:e|ing) (?:the )?case|case[- ]insensitive(?:ly)?|(?:in any|regardless of) case)\\)?";
const NOISE = new RegExp(
  `${ANY_CASE}|${EVERYWHERE}|,? with (?:the )?line numbers| in (?:it|them)$`,
  "gi",
);
const IN = `(?:${INSIDE}|from|of|across|through|among)`;
const HOLDS = `${THAT_IS}(?:(?<not>without|(?:do not|don['’]?t|does not|doesn['’]?t|not) ${CONTAINS})|${CONTAINS}|(?<start>(?:start|begin)(?:s|n?ing)? with)|(?<end>end(?:s|ing)? (?:with|in)))`;
const LINES = "(?:all |any |every |each )?(?:of )?(?:the )?(?:lines?|rows?|entries)";
const APPEARS = "(?:appears?|occurs?|shows? up|comes? up|(?:is |are )?(?:mentioned|used))";

/** What a log reports, caught by the part that all its spellings share. */
const LEVELS = "(error|warn|fail)(?:s|ings|ures)";

interface Search {
  text: string;
  where: Selection;
  /** `grep` with the options that the wording calls for, then `extra`, the text and the files. */
  grep(extra: string): string;
}

/** Separates "error in app.log" into what to look for, and where. */
function readSearch(slots: Slots, reading: Reading): Search | undefined {
  const phrase = (slots.text ?? "").replace(NOISE, "").replace(/ here$/i, "");
  const placed = slots.where ? [[phrase, "", slots.where.replace(NOISE, "")]] : cuts(phrase, IN);
  const found = placed
    .map(([text = "", , where]) => ({
      text,
      where: reading.find(where?.replace(/^any (?:of )?(?:my |the )?files?$/i, "here")),
    }))
    .find(({ where }) => where);
  if (!found && (slots.where || (placed.length > 0 && reading.unknownName))) return undefined;
  const group = found?.where?.group;
  const where =
    group?.glob === "*" ? reading.at(group.directory.path) : (found?.where ?? reading.here);
  const words = found?.text ?? phrase;
  const level = whole(`(?:(?:the|any|all) )*${LEVELS}`).exec(words)?.[1];
  const text = level?.toLowerCase() ?? reading.text(words);
  // Someone who says a word in lower case, without quotes, seldom means to leave out "Word".
  const isCasual =
    /^[^A-Z\uE000-\uF8FF]+$/.test(words) &&
    /[a-z]/.test(text) &&
    !mentions(reading.clause, "case|exact");
  const anchored = slots.start || slots.end;
  const escaped = text.replace(/[\\.*[\]^$]/g, "\\$&");
  const pattern = anchored ? `${slots.start ? "^" : ""}${escaped}${slots.end ? "$" : ""}` : text;
  const options = [
    where.entries.some((entry) => entry.kind === "directory") ? "r" : "",
    level || isCasual || new RegExp(ANY_CASE, "i").test(reading.clause) ? "i" : "",
    slots.not ? "v" : "",
    !anchored && escaped !== text ? "F" : "",
  ].join("");
  const grep = (extra: string): string =>
    `grep -${options}${extra} ${pattern.startsWith("-") ? "-e " : ""}${quote(pattern)} ${where.args}`;
  return { text, where, grep };
}

function searching(search: Search, action: Pick<Action, "command" | "why" | "report">): Action {
  const why = /^grep -\w*i/.test(action.command)
    ? `${action.why} \`-i\` ignores case.`
    : action.why;
  return { ...action, why, mayFindNothing: true, about: search.where.entries };
}

const countLines = skill(
  [
    `(?:how many|count(?: how many)?|${ASK}the number of) ${LINES}(?: ${IN} (?<where>.+?))? ${HOLDS} (?<text>.+)`,
    `(?:how many|count) (?<text>(?:the )?${LEVELS})(?: are)?(?: there)? ${IN} (?<where>.+)`,
    `how many (?<text>\\S+) (?:lines|entries|messages) (?:are (?:there )?)?${IN} (?<where>.+)`,
    `how many (?<text>\\S+) (?:lines|entries|messages) does (?<where>.+) (?:have|contain)`,
    `count (?:the )?(?!the |all |of )(?<text>\\S+) (?:lines|entries|messages) ${IN} (?<where>.+)`,
  ],
  (slots, reading) => {
    const search = readSearch(slots, reading);
    if (!search) return undefined;
    const single = search.where.entries.length === 1 && search.where.first.kind !== "directory";
    return searching(search, {
      command: single ? search.grep("c") : `${search.grep("h")} | wc -l`,
      why: `\`grep\` picks the lines that match, and \`${single ? "-c" : "wc -l"}\` counts them.`,
      report: (output) =>
        `In ${search.where.label} I count ${counted(Number(output), "such line")}.`,
    });
  },
);

const countTimes = skill(
  [
    `(?:count )?how (?:many times|often) (?:does |do |is )?(?<text>.+?) ${APPEARS}(?: ${IN} (?<where>.+))?`,
    `(?:count )?how many times (?:is|does) (?<text>.+? ${INSIDE} .+)`,
    `(?:count|how many) (?:the )?(?:number of )?(?:occurrences|mentions|instances) of (?<text>.+)`,
    `count (?<text>the word .+)`,
  ],
  (slots, reading) => {
    const search = readSearch(slots, reading);
    if (!search) return undefined;
    return searching(search, {
      command: `${search.grep("o")} | wc -l`,
      why: "`grep -o` prints each match on a line of its own, and `wc -l` counts those lines.",
      report: (output) =>
        `${code(search.text)} appears ${counted(Number(output), "time")} in ${search.where.label}.`,
    });
  },
);

const whichFiles = skill(
  [
    `(?:what|which|${SHOW}|${SEARCH}(?: for)?|do|does|are there|is there)(?: of)?(?: (?:all|any|the|my|these|every|an?|of))* files?(?: ${INSIDE} (?<where>.+?)| here)? ${THAT_IS}${CONTAINS} (?<text>.+)`,
    `(?:in )?(?:what|which) files? (?:is|does) (?<text>.+?)(?: in| ${APPEARS}(?: in)?)`,
  ],
  (slots, reading) => {
    if (mentions(slots.text ?? "", "names?|extension|suffix|sizes?|details|permissions|hidden"))
      return undefined;
    const search = readSearch(slots, reading);
    if (!search) return undefined;
    const action = searching(search, {
      command: search.grep("l"),
      why: "`grep` searches inside files: `-r` goes through a whole folder, and `-l` prints only the names.",
      report: (output) =>
        output === ""
          ? `No file in ${search.where.label} contains ${code(search.text)}.`
          : `${code(search.text)} is in ${counted(linesOf(output).length, "file")}:${block(output)}`,
    });
    return { ...action, printsPaths: true };
  },
);

const matchingLines = skill(
  [
    `(?:${ASK}|which |what |${SEARCH}(?: for)? |filter |pull out |pick out |are there )${LINES}(?: ${IN} (?<where>.+?))? ${HOLDS} (?<text>.+)`,
    `(?:${SEARCH}|filter)(?: ${IN})? (?<where>.+?) for (?:${LINES} ${HOLDS} )?(?<text>.+)`,
    `(?:${SEARCH}(?: for)?|${SHOW}) (?:all |any |every |the )*(?:occurrences?|mentions?|instances?) of (?<text>.+)`,
    `(?:${SEARCH}|${SHOW}) (?:all |the )*(?<text>\\S+) (?:lines|entries|messages) ${IN} (?<where>.+)`,
    `${ASK}(?<text>(?:(?:the|any|all) )*${LEVELS}) ${IN} (?<where>.+)`,
    `(?:does|do|if|whether) (?<where>.+?) (?:contains?|mentions?|includes?|ha(?:ve|s)|says?) (?<text>.+)`,
    `(?:where )?(?:does |is |if |whether )?(?<text>.+?) ${APPEARS}(?: anywhere)?(?: ${IN} (?<where>.+))?`,
    `(?:where is|is there|are there(?: any)?|is) (?<text>.+?)(?: anywhere)? ${INSIDE} (?<where>.+)`,
    `(?:(?:search|look|hunt|scan|check|grep) for|search|grep|find|locate) (?<text>.+)`,
  ],
  (slots, reading) => {
    if (/^(?:something|(?:some )?text|a (?:word|file))$/i.test(slots.text ?? "")) {
      throw new Question("What should I search for?", [], (text) => `Search for ${text}`);
    }
    // What is left of "find files changed today" is a description that no skill could read.
    if (
      /^find /i.test(reading.clause) &&
      /\b(?:files|folders|out)\b/i.test(slots.text?.split(/ in /i)[0] ?? "")
    )
      return undefined;
    const search = readSearch(slots, reading);
    if (!search) return undefined;
    const action = searching(search, {
      command: search.grep("n"),
      why: "`grep` prints the lines that match some text, and `-n` puts the line number before each.",
      report: (output) =>
        output === ""
          ? `No line in ${search.where.label} matches ${code(search.text)}.`
          : `I found ${counted(linesOf(output).length, "line")} in ${search.where.label}:${block(output)}`,
    });
    const again = `Search for "${search.text}" in ${search.where.said}, ignoring case`;
    return { ...action, next: /^grep -\w*i/.test(action.command) ? [] : [again] };
  },
);

export const SEARCH_FILES: Skill[] = [countLines, countTimes, whichFiles];
export const SEARCH_LINES: Skill[] = [matchingLines];
