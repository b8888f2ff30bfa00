import type { Words } from "./words.ts";

interface Details {
  /** Likely answers. */
  options?: readonly string[];
  /** The words that an answer takes the place of. */
  about?: Words;
  /** If an answer is added to the step instead, the word that joins it on, such as "called". */
  joint?: string;
  /** Other requests to make, where no answer would complete this one. */
  next?: readonly string[];
  /** It rests on a guess that some words were meant as a name, so any other question comes first. */
  isGuess?: boolean;
}

/** The words fit a wording, but nothing can be done until the student says more. */
export class Question {
  readonly text: string;
  readonly details: Details;

  constructor(text: string, details: Details = {}) {
    this.text = text;
    this.details = details;
  }
}

export function betterQuestion(first: Question | undefined, second: Question): Question {
  return !first || (first.details.isGuess && !second.details.isGuess) ? second : first;
}
