import type { Signal } from "../signal.ts";
import type { State } from "../state.ts";

/** Past this, a reply does better to sum an output up than to repeat it. */
const MOST_LINES = 10;
const ITEM = /^ *(?:[-*]|\d+[.)]) +`?(.+?)`? *$/gm;
const ASKS_FOR_SOME = /\b(?:first|top|\d+|two|three|four|five|some|few|which|\w{3,}est)\b/i;

/** The reply copies a short output line by line, and stops before its end. */
export function listCutShort({ goal, ran }: State, answer: string): Signal | undefined {
  const lines = (ran.at(-1)?.output.trim().split("\n") ?? []).map((line) => line.trim());
  const items = [...answer.matchAll(ITEM)].map(([, item]) => item);
  const copied = items.length > 1 && items.every((item, at) => item === lines[at]);
  const next = lines.slice(items.length).find((line) => !answer.includes(line));
  if (!copied || !next || lines.length > MOST_LINES || ASKS_FOR_SOME.test(goal.text)) {
    return undefined;
  }
  const reason = `The list leaves out "${next.slice(0, 60)}". Give the whole list again.`;
  return { detector: "ungrounded-answer", reason };
}
