/** The request was understood, but cannot be carried out until the student says more. */
export class Question extends Error {
  /** Whole requests that would settle it. */
  readonly choices: string[];
  /** Turns a one-word answer into a whole request. */
  readonly complete: ((answer: string) => string) | undefined;

  constructor(text: string, choices: string[] = [], complete?: (answer: string) => string) {
    super(text);
    this.choices = choices;
    this.complete = complete;
  }
}
