import type { Effect, Goal } from "../goal.ts";

const CLAIM =
  "(?:\\bI(?:'ve| have)?(?: just| also| successfully)?|\\b(?:has|have) (?:now )?been(?: successfully)?|\\b(?:was|were) successfully|^(?:successfully )?)";
const CLAIMS: [Effect, RegExp][] = [
  ["removal", new RegExp(`${CLAIM} ?(?:deleted|removed|erased)\\b`, "i")],
  [
    "navigation",
    /\b(?:you|we) are now in(?:side)?\b|\bI(?:'ve| have)? (?:moved|changed|gone|went) (?:you )?into\b/i,
  ],
  [
    "change",
    new RegExp(
      `${CLAIM} ?(?:created|made|copied|renamed|moved(?! (?:you )?(?:in)?to)|wrote|written|saved|added|appended|replaced|updated|compressed|packed)\\b`,
      "i",
    ),
  ],
];
const ALL_DONE = /^(?:all )?(?:done|finished|completed)\b/i;
const FAILURE =
  /\b(?:could ?n[o']t|can ?n[o']t|can't|unable|failed|(?:did|does|do|is|was|were|has|have) ?n[o']t|not (?:allowed|found|run)|no such|already|nothing|refused|declined|denied)\b/i;
const GIVES_UP =
  /\b(?:cannot|can't|unable to|could ?n[o']t|not able to) (?:access|determine|compute|identify|retrieve|obtain|count|calculate|complete|do|see|read|help|perform)|\bplease (?:provide|supply)\b|\b(?:don't|do not) have (?:access|the (?:ability|capability|tools))|\bmissing required\b/i;
const NOTHING_THERE = /\b(?:no|none|not|nothing|empty|zero|never|0|same|identical)\b|n't\b/i;

const plain = (answer: string): string => answer.replaceAll("’", "'").trim();

/** What a reply says that its author has done. */
export function claimedEffects(answer: string, goal: Goal): Effect[] {
  const sentences = plain(answer)
    .split(/(?<=[.!?])\s+|\n+/)
    .filter(
      (sentence) => !FAILURE.test(sentence) && !/\b(?:if|once|when|after|no)\b/i.test(sentence),
    );
  if (sentences.some((sentence) => ALL_DONE.test(sentence))) return goal.effects;
  // Unless a change was asked for, "has been removed" describes, and only "I removed" claims.
  const own =
    goal.effects.length > 0 ? sentences : sentences.filter((sentence) => /^I\b/.test(sentence));
  return CLAIMS.filter(([, claim]) => own.some((sentence) => claim.test(sentence))).map(
    ([effect]) => effect,
  );
}

export function admitsFailure(answer: string): boolean {
  return FAILURE.test(plain(answer));
}

export function givesUp(answer: string): boolean {
  return GIVES_UP.test(plain(answer));
}

export function reportsNothing(answer: string): boolean {
  return NOTHING_THERE.test(plain(answer));
}

/** It asks the student which they meant, and does not merely end on an offer of more. */
export function asksBack(answer: string): boolean {
  const text = plain(answer);
  const opensWithQuestion = /^\p{Lu}(?:[^.!?\n]|\.\S)*\?(?:\s|$)/u.test(text);
  return (
    !givesUp(text) && (opensWithQuestion || /\b(?:which|what|did you mean)\b[^!?]*\?$/i.test(text))
  );
}

/** It hands over a program, where its result was asked for. */
export function isScript(answer: string): boolean {
  return /^#!\/|^#include /.test(plain(answer));
}
