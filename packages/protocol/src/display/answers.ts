import type { Answer, ReferenceUse } from "../requests/lessons.ts";

/** The order of ticks, and blanks at the end of a text, make no difference. */
export function isSameAnswer(a: Answer | null | undefined, b: Answer | null | undefined): boolean {
  const spelling = (answer: typeof a): string =>
    JSON.stringify(Array.isArray(answer) ? answer.toSorted() : answer?.trimEnd());
  return spelling(a) === spelling(b);
}

export function describeReferenceUse(use: ReferenceUse): string {
  return use === "started"
    ? "This step was started from the reference state, and not from the student's own files."
    : "Before this attempt, the student had been given a reference state of this project.";
}

export const STEP_GIVEN_UP =
  "You gave up this step for the reference state, so it takes no more checks. Your best mark stands.";
