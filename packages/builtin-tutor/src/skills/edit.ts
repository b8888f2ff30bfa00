import { code } from "@shellyard/agent";
import { quote } from "@shellyard/policy";
import { cardinal, ordinal } from "../grammar/numbers.ts";
import { Question } from "../grammar/question.ts";
import { oneOf, optional, type Reader, rule } from "../grammar/rule.ts";
import { ALL_THE, CONTENTS, IN, LINES, OF } from "../grammar/vocabulary.ts";
import { literal, quotationOf } from "../grammar/words.ts";
import { existing, file } from "../phrases/one-path.ts";
import { files } from "../phrases/paths.ts";
import { asPattern, term } from "../phrases/text.ts";
import { quoted } from "../prose/prose.ts";
import type { Selection } from "../workspace/selection.ts";
import type { Action, Skill } from "./action.ts";
import { lineTest } from "./search.ts";

const REMOVE = "(delete|remove|drop|strip|erase|get rid of)";
const MOST_OFFERED = 3;

function edit(script: string, target: Selection): Action {
  return {
    command: `sed -i ${quote(script)} ${target.args}`,
    effects: { writes: target.entries },
    next: [`Show ${target.said}`],
  };
}

/** A pattern for `sed`. As a whole word, "tea" does not match in "team", nor "1" in "10". */
function sedPattern(text: string, isWord: boolean): string {
  const edge = (letter: RegExp): string => (isWord && letter.test(text) ? "\\b" : "");
  const escaped = asPattern(text).replaceAll("/", "\\/");
  return edge(/^[\p{L}\p{N}_]/u) + escaped + edge(/[\p{L}\p{N}_]$/u);
}

const replacement: Reader<string> = oneOf(
  quotationOf,
  rule({ term }, ["<term>"], ({ term }) => term.text),
);

const EVERY = "[(all|every|each) [the] [(occurrence|occurrences|instance|instances) of]]";
const INSIDE_WORDS = "[even inside words #isPartial]";

const replace = rule(
  { target: files, old: term, replacement, isPartial: "flag" },
  [
    `(replace|change) ${EVERY} <old> (with|to|by|into) <replacement> ([everywhere] ${IN}|throughout) <target> ${INSIDE_WORDS}`,
    `(replace|change) ${EVERY} <old> ${IN} <target> (with|to|by) <replacement> ${INSIDE_WORDS}`,
  ],
  ({ target, old, replacement, isPartial }) => {
    const pattern = sedPattern(old.text, !isPartial && !old.isPart);
    return edit(`s/${pattern}/${replacement.replace(/[\\/&\n]/g, "\\$&")}/g`, target);
  },
);

const dropNumbered = rule(
  {
    target: file,
    from: optional(oneOf(cardinal, ordinal)),
    to: optional(cardinal),
    isFirst: "flag",
  },
  [
    `${REMOVE} (line [number] <from>|lines <from> (to|through) <to>|the (<from>|last) line|the first <to> lines #isFirst) ${OF} <target>`,
  ],
  ({ target, from, to, isFirst }) =>
    edit(`${isFirst ? 1 : (from ?? "$")}${to ? `,${to}` : ""}d`, target),
);

const dropBlank = rule(
  { target: files },
  [`${REMOVE} ${ALL_THE} (blank|empty) lines ${OF} <target>`],
  ({ target }) => edit("/^\\s*$/d", target),
);

const dropMatching = rule(
  { target: files, test: lineTest },
  [`${REMOVE} ${ALL_THE} [every] ${LINES} (<test> ${OF} <target>|${OF} <target> <test>)`],
  ({ target, test }) => {
    // "the line with ham" is not the one with shampoo, so a bare word is taken whole.
    const isPart = test.isQuoted || test.isPart || test.atStart || test.atEnd;
    const pattern = sedPattern(test.text, test.isWord || !isPart);
    const address = `/${test.atStart ? "^" : ""}${pattern}${test.atEnd ? "$" : ""}/`;
    return edit(`${address}${test.isNegated ? "!" : ""}d`, target);
  },
);

/** A line less its bullet, its case and the blanks around it. */
function itemOf(line: string): string {
  return line
    .trim()
    .replace(/^(?:[-*•]|\d+[.)])\s+/, "")
    .toLowerCase();
}

/** Any words can name an item, since they count only if a line of the file is just those words. */
const dropItem = rule(
  { target: existing(file), item: literal },
  [
    `(${REMOVE} [the [line|item|entry]] <item> from|(take|cross) [the] <item> (off [of]|out of)) <target>`,
  ],
  async ({ target, item }, { workspace }) => {
    const lines = (await workspace.text(target.first))?.split("\n");
    // The file cannot be read, or an earlier step has yet to write it. One whole line is safe.
    if (!lines)
      return /^\S+$/.test(item) ? edit(`/^${sedPattern(item, false)}$/d`, target) : undefined;
    const same = lines.includes(item)
      ? [item]
      : lines.filter((line) => itemOf(line) === itemOf(item));
    const scripts = [...new Set(same)].map(
      (line) => `/^${sedPattern(line, false).replace("\r", "\\r")}$/d`,
    );
    if (scripts.length > 0) return edit(scripts.join(";"), target);
    const near = lines.filter((line) => itemOf(line).includes(itemOf(item))).slice(0, MOST_OFFERED);
    return new Question(
      `No line of ${target.label} is just ${code(item)}, so I took nothing out.`,
      {
        next: near.map((line) => `Remove ${quoted(line.trim())} from ${target.said}`),
        isGuess: near.length === 0 && item.includes(" "),
      },
    );
  },
);

const emptyFile = rule(
  { target: existing(file) },
  [
    `(empty|clear|truncate) [out] [the ${CONTENTS} of] <target>`,
    `(delete|erase|remove|wipe) ([all] the (${CONTENTS}|text|lines)|everything) ${OF} <target>`,
  ],
  ({ target }) => ({
    command: `truncate -s 0 ${target.args}`,
    effects: { writes: target.entries },
  }),
);

export const editText: Skill = oneOf<Action>(
  emptyFile,
  dropNumbered,
  dropBlank,
  dropMatching,
  dropItem,
  replace,
);
