import { type Answer, isSameAnswer, type Tries } from "@shellyard/protocol";

/** After this many wrong answers no question is worth anything. */
const MOST_SLIPS = 5;

/**
 * The tries so far, and each draft that differs from them. Giving an earlier answer again costs
 * nothing more. A written answer has no key to guess at, so only its latest is kept.
 */
export function withDrafts(
  tries: Tries,
  drafts: Record<string, Answer>,
  written: readonly string[] = [],
): Tries {
  const next = new Map(Object.entries(tries));
  for (const [id, draft] of Object.entries(drafts)) {
    const answer = typeof draft === "string" ? draft.trimEnd() : [...new Set(draft)].sort();
    const earlier = next.get(id) ?? [];
    if (written.includes(id)) next.set(id, answer.length > 0 ? [answer] : []);
    else if (answer.length > 0 && !isSameAnswer(answer, earlier.at(-1))) {
      const distinct = earlier.filter((one, at) => earlier.findIndex(sameAs(one)) === at);
      next.set(id, [...distinct.slice(0, MOST_SLIPS), answer]);
    }
  }
  return Object.fromEntries(next);
}

function sameAs(answer: Answer): (other: Answer) => boolean {
  return (other) => isSameAnswer(answer, other);
}

/** A question's choices, by their words. */
export interface Choices {
  right: string[];
  wrong: string[];
}

/**
 * From 0 to 1: what a right answer earns after some wrong ones. Each wrong one costs a fifth. With
 * few choices it costs more, so that trying them all earns nothing. A try that ticks several wrong
 * choices is charged for each.
 */
export function questionCredit(wrongTries: readonly Answer[], choices?: Choices): number {
  const distinct = wrongTries.filter(
    (wrongTry, at) => wrongTries.findIndex(sameAs(wrongTry)) === at,
  );
  if (!choices) return creditAfterWrongTries(distinct.length);

  const all = [...choices.right, ...choices.wrong];
  if (all.every((choice) => distinct.flat().includes(choice))) return 0;
  const allowed = Math.min(MOST_SLIPS, all.length - 1);
  const used = distinct
    .map((wrongTry) => [wrongTry].flat().filter((choice) => choices.wrong.includes(choice)).length)
    .reduce((sum, wrong) => sum + Math.max(1, wrong), 0);
  return Math.max(0, allowed - used) / allowed;
}

/** What is left once so many wrong tries have been paid for, at a question or at a task. */
export function creditAfterWrongTries(wrongTries: number): number {
  return Math.max(0, MOST_SLIPS - wrongTries) / MOST_SLIPS;
}
