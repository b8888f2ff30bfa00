import { withoutQuoted } from "../../request/intent.ts";
import { succeeded } from "../observation.ts";
import type { Signal } from "../signal.ts";
import type { State } from "../state.ts";

/** Past this, a reply does better to sum an output up than to repeat it. */
const MOST_LINES = 10;
const ITEM = /^ *(?:[-*]|\d+[.)]) +`?(.+?)`? *$/gm;
const ASKS_FOR_SOME = /\b(?:first|top|\d+|two|three|four|five|some|few|which|\w{3,}est)\b/i;
const ASKS_FOR_ONE = /\b(?:\w{3,}est|(?:first|last|top) (?!\d|\w+ lines))/i;
const SELECTS = /^(?:grep|head|tail|sort)$/;
const ASKS_TO_SEE = /^(?:show|print|display|read)\b(?! me how)/i;
const ASKS_TO_RUN = /\b(?:and|then) (?:run|execute) it\b/i;
const RUNS_A_FILE = /^(?:(?:ba)?sh|python3?|source|\.)$|\//;
const CALLED =
  /\b(?:a|an|new|empty) (?:file|folder|directory) (?:called|named) ["'`]?([\w.-]*\w)/gi;
const FILE_NAME = /(?<![\w.*-])[\w-]{2,}\.[a-z][a-z0-9]{1,3}\b/gi;
/** With one of these, a name may be of something to leave alone. */
const SETS_APART = /\b(?:not|except|but|keep|leave|like|than|if|unless|beside|next to)\b|n't\b/i;

const omitted = (reason: string): Signal => ({ detector: "ungrounded-answer", reason });
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** A request for a change names something that no command has dealt with. */
export function nameForgotten({ goal, ran }: State): Signal | undefined {
  const dealtWith = ran
    .filter(succeeded)
    .flatMap(({ command, changes = [] }) => [command, ...changes.map(({ path }) => path)])
    .join("\n")
    .toLowerCase();
  const names = [
    ...[...goal.text.matchAll(CALLED)].map(([, name = ""]) => name),
    ...(SETS_APART.test(goal.text) ? [] : (withoutQuoted(goal.text).match(FILE_NAME) ?? [])),
  ];
  const forgotten = names.find((name) => !dealtWith.includes(name.toLowerCase()));
  return forgotten ? omitted(`No command has touched ${forgotten}.`) : undefined;
}

/** The request ends with running a script, and none has run. */
export function runForgotten({ goal, ran }: State): Signal | undefined {
  const hasRun = ran.some(({ programs }) => programs.some((name) => RUNS_A_FILE.test(name)));
  return ASKS_TO_RUN.test(goal.text) && !hasRun
    ? { detector: "weak-evidence", reason: "The script has not been run." }
    : undefined;
}

/** The student asked to see something short, and the reply holds not a word of it. */
export function outputLeftOut({ goal, ran }: State, answer: string): Signal | undefined {
  const last = ran.at(-1);
  const wanted = ASKS_TO_SEE.test(goal.text) || ASKS_TO_RUN.test(goal.text);
  if (!wanted || goal.wantsNumber || !last || !succeeded(last)) return undefined;
  const words = wordsOf(last.output);
  const said = new Set(wordsOf(answer));
  const lines = last.output.trim().split("\n");
  if (words.length === 0 || lines.length > MOST_LINES || words.some((word) => said.has(word))) {
    return undefined;
  }
  const reason = `The reply leaves out the output. List it, from "${lines[0]?.slice(0, 60)}" on.`;
  return { ...omitted(reason), inWordingOnly: true };
}

/** The reply copies a short output line by line, and skips a line or stops before the end. */
export function listCutShort({ goal, ran }: State, answer: string): Signal | undefined {
  const last = ran.at(-1);
  const lines = (last?.output.trim().split("\n") ?? []).map((line) => line.trim());
  const items = [...answer.matchAll(ITEM)].map(([, item = ""]) => item);
  // From a whole file or folder, a reply may well pick the lines that were asked for.
  const allAreWanted = last?.programs.some((name) => SELECTS.test(name));
  const copied = allAreWanted
    ? items.length > 0 &&
      items.every((item) => lines.includes(item)) &&
      !ASKS_FOR_ONE.test(goal.text)
    : items.length > 1 &&
      items.every((item, at) => item === lines[at]) &&
      !ASKS_FOR_SOME.test(goal.text);
  const next = lines.find((line) => !answer.includes(line));
  if (!copied || !next || lines.length > MOST_LINES) return undefined;
  const reason = `The list leaves out "${next.slice(0, 60)}". Give the whole list again.`;
  return omitted(reason);
}
