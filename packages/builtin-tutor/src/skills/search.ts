import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { type Context, implied, letters, oneOf, only, type Reader, rule } from "../grammar/rule.ts";
import { ALL_THE, ASK, COUNT, IN, LINES, SEARCH, SHOW } from "../grammar/vocabulary.ts";
import { anySet, EVERYWHERE, type FileSet } from "../phrases/file-set.ts";
import { paths } from "../phrases/paths.ts";
import { asPattern, type Term, term } from "../phrases/text.ts";
import { counted } from "../prose/prose.ts";
import { type Selection, select } from "../workspace/selection.ts";
import { type Action, counting, type Skill, showing } from "./action.ts";

/** What a line must be like. */
export interface LineTest extends Term {
  isNegated?: boolean;
  atStart?: boolean;
  atEnd?: boolean;
}

const HAS =
  "(contain|contains|containing|include|includes|including|has|have|having|with|say|says|saying|" +
  "match|matches|matching|(mention|mentions|mentioning) #isWord)";

/** "that contain x", "without x", "starting with x". */
export const lineTest: Reader<LineTest> = rule(
  { term, isWord: "flag", isNegated: "flag", atStart: "flag", atEnd: "flag" },
  [
    `[that|which] ([[do|does] not #isNegated] (${HAS}|(start|starts|starting|begin|begins|beginning) with #atStart|` +
      "(end|ends|ending) (with|in) #atEnd)|without #isNegated) <term> [in (it|them)]",
  ],
  ({ term, isWord, ...test }) => ({ ...term, ...test, isWord: term.isWord || isWord }),
);

/** A log's "errors" are its lines with "error" in any case. */
const logLevel = rule(
  { warn: "flag" },
  ["errors|warnings #warn"],
  ({ warn }): LineTest => ({ text: warn ? "warn" : "error" }),
);

const sought: Reader<LineTest> = oneOf(logLevel, term);

/** The "ERROR" of "the ERROR lines". Any other word there, such as "odd", describes the lines. */
const label = only(
  term,
  ({ text, isQuoted }) => isQuoted || /^(?:[A-Z\d]+|error|warning)$/.test(text),
);

/** Where to search: the paths for `grep`, and the options that lead it through folders. */
interface Scope extends Selection {
  options: string;
}

function scopeOf(set: FileSet, { workspace }: Context): Scope | undefined {
  if (set.tests.length > 0 || set.kind === "directory") return undefined;
  const place = select(workspace, set.folder);
  const isAll = set.glob === "*";
  return {
    ...place,
    args: `${isAll ? "" : `--include=${quote(set.glob)} `}${place.args}`,
    label: isAll ? place.label : `the ${code(set.glob)} files of ${place.label}`,
    options: "r",
  };
}

const setScope = rule({ set: anySet }, ["[any of] <set>"], ({ set }, context) =>
  scopeOf(set, context),
);
const scope: Reader<Scope> = oneOf(
  setScope,
  rule({ paths }, ["<paths>"], ({ paths }) => ({
    ...paths,
    options: paths.entries.some(({ kind }) => kind === "directory") ? "r" : "",
  })),
);

/** `i` is for any case, `I` for exactly this case, and `n` for line numbers. */
const manner = letters(
  "[((ignoring|ignore|regardless of|in any) case|case-insensitive|case-insensitively|case insensitive) #i|" +
    "(case-sensitive|case sensitive|matching case) #I] [with [the|their] line numbers #n]",
);

interface Search {
  test: LineTest;
  scope: Scope;
  manner: string;
}

function grep({ test, scope, manner }: Search, extra = ""): string {
  const isAnchored = test.atStart || test.atEnd;
  // Someone who says a word in lower case, without quotes, seldom means to leave out "Word".
  const isCasual = !test.isQuoted && /\p{Ll}/u.test(test.text) && !/\p{Lu}/u.test(test.text);
  const escaped = asPattern(test.text);
  const pattern = isAnchored
    ? `${test.atStart ? "^" : ""}${escaped}${test.atEnd ? "$" : ""}`
    : test.text;
  const options = [
    scope.options,
    isCasual && !/i/i.test(manner) && "i",
    test.isWord && "w",
    test.isNegated && "v",
    !isAnchored && escaped !== test.text && "F",
    manner.replace("I", ""),
    extra,
  ]
    .filter(Boolean)
    .join("");
  const lead = pattern.startsWith("-") ? "-e " : "";
  return `grep ${options && `-${options} `}${lead}${quote(pattern)} ${scope.args}`;
}

/** The test in words, so that a report says what was really looked for. */
function described({ text, isWord, isNegated, atStart, atEnd }: LineTest): string {
  const place = atStart ? " at the start" : atEnd ? " at the end" : "";
  return `${isNegated ? "without" : "with"} ${isWord ? "the word " : ""}${code(text)}${place}`;
}

function matchingLines(search: Search): Action {
  const lines = `in ${search.scope.label} ${described(search.test)}`;
  return {
    command: grep(search),
    report: showing(`These are the lines ${lines}`, `There is no line ${lines}.`),
  };
}

function countedLines(search: Search): Action {
  const { scope, test } = search;
  const isOneFile = scope.entries.length === 1 && scope.options === "";
  return {
    command: isOneFile ? grep(search, "c") : `${grep(search)} | wc -l`,
    report: counting(
      (count) => `I count ${counted(count, "line")} in ${scope.label} ${described(test)}.`,
    ),
  };
}

const SLOTS = { scope: implied(scope, "here"), manner: implied(manner, "") };
const ACROSS = `[(${IN}|of|from|across) <scope>]`;
const ENDING = `${ACROSS} [${EVERYWHERE}] [<manner>]`;
const LINES_THAT = `${LINES} [are [there]] ${ACROSS} <test> ${ENDING}`;
const APPEARS = "(appear|appears|occur|occurs|(show|shows) up|[is] mentioned)";

/** With no place named, "the lines with x" are those of the file in hand. */
const LINE_SLOTS = { ...SLOTS, scope: implied(scope, "the file"), test: lineTest };

const countLines = oneOf(
  rule(LINE_SLOTS, [`${COUNT} [of the] ${LINES_THAT}`], countedLines),
  rule(
    { ...SLOTS, test: label },
    [`${COUNT} <test> (lines|entries|messages) [are [there]] (${IN}|of) <scope> [<manner>]`],
    countedLines,
  ),
  rule({ ...SLOTS, test: logLevel }, [`${COUNT} <test> [are [there]] ${IN} <scope>`], countedLines),
);

const countTimes = rule(
  { ...SLOTS, test: term },
  [
    `[count] how (many times|often) [does|is] <test> ${APPEARS} ${ENDING}`,
    `${COUNT} (occurrences of <test>|times <test> ${APPEARS}) ${ENDING}`,
  ],
  (search): Action => {
    const { text } = search.test;
    const test = { ...search.test, isWord: /^[\p{L}\p{N}]{2,}$/u.test(text) };
    const what = `${test.isWord ? "The word " : ""}${code(text)}`;
    return {
      command: `${grep({ ...search, test }, "o")} | wc -l`,
      report: counting(
        (count) => `${what} appears ${counted(count, "time")} in ${search.scope.label}.`,
      ),
    };
  },
);

const whichFiles = rule(
  {
    set: implied(anySet, "files"),
    test: only(lineTest, ({ atStart, atEnd }) => !atStart && !atEnd),
    manner: SLOTS.manner,
  },
  [
    `((what|which) [of]|do|${SHOW}|${SEARCH} [for]|are there) (<set>|[the|a] file) <test> [<manner>]`,
  ],
  ({ set, test, manner }, context) => {
    const scope = scopeOf(set, context);
    // A file is without a word if none of its lines has it, which is not what `-v` asks.
    const search = scope && { scope, manner, test: { ...test, isNegated: false } };
    const files = `in ${scope?.label} ${described(test)}`;
    return (
      search && {
        command: grep(search, test.isNegated ? "L" : "l"),
        report: showing(`These are the files ${files}`, `There is no file ${files}.`),
      }
    );
  },
);

const findLines = oneOf(
  rule(
    LINE_SLOTS,
    [
      `((${SHOW}|what are|which|what|${SEARCH} [for]|extract|are there) [only|just] ${ALL_THE} [every]|the|all [the]) ${LINES_THAT}`,
      `(search|grep) <scope> for ${ALL_THE} ${LINES} <test> [<manner>]`,
      "(does|do|if|whether) <scope> <test> [<manner>]",
    ],
    matchingLines,
  ),
  rule(
    { ...SLOTS, test: sought },
    [
      `(search|look|grep|check) [${IN}|through] <scope> for <test> [<manner>]`,
      `((search|look|grep) for|(${SEARCH} [for]|${SHOW}) ${ALL_THE} (occurrences|mentions) of) <test> ${ENDING}`,
      `(find|search|grep|is [there]|where is) <test> [anywhere] ${IN} <scope> [<manner>]`,
      `[where] (does|is) <test> ${APPEARS} ${ENDING}`,
    ],
    matchingLines,
  ),
  rule(
    { ...SLOTS, test: label },
    [`${ASK} ${ALL_THE} <test> (lines|entries|messages) (${IN}|of|from) <scope>`],
    matchingLines,
  ),
  rule(
    { ...SLOTS, test: logLevel },
    [`(${ASK}|are there) ${ALL_THE} <test> (${IN}|from) <scope>`],
    matchingLines,
  ),
);

export const search: Skill = oneOf<Action>(countLines, countTimes, whichFiles, findLines);
