const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const WORD_CHARACTER = "[\\p{L}\\p{N}]";
/** What Markdown, a line break or an invisible character may put inside an answer. */
const DECORATION = "[*_`\\\\\\p{Cf}]*";

const WITHHELD = "(This output holds the answer, so it is not shown. Finding it is your part.)";

/** This student's answers to an exercise, which the tutor must not let out. */
export class Secrets {
  readonly #pattern: RegExp | undefined;

  constructor(answers: readonly string[]) {
    const forms = answers.map((answer) => answer.trim()).flatMap(spellings);
    if (forms.length > 0) this.#pattern = new RegExp(forms.join("|"), "giu");
  }

  get any(): boolean {
    return this.#pattern !== undefined;
  }

  foundIn(text: string): boolean {
    // The numbers of a list's items say nothing.
    let item = 1;
    const prose = text
      .normalize()
      .replace(/^ *(\d+)[.)] +(?=\S)/gm, (mark, number) => (Number(number) === item++ ? "" : mark));
    return this.#pattern !== undefined && prose.search(this.#pattern) >= 0;
  }

  mask(text: string): string {
    return this.#pattern ? text.normalize().replace(this.#pattern, "…") : text;
  }

  /** Output goes whole: a gap in it would point at the answer. */
  withhold(output: string): string {
    return this.foundIn(output) ? WITHHELD : output;
  }
}

/** Patterns for an answer as a whole word, so that 42 is not found in 1423 or in 42.5. */
function spellings(answer: string): string[] {
  if (answer === "") return [];
  const isNumber = /^\d+$/.test(answer);
  const characters = [...answer.normalize().replace(/\s+/g, " ")].map((character) =>
    character === " " ? "\\s+" : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"),
  );
  if (isNumber) {
    const digits = `(?<!${WORD_CHARACTER}|\\d\\.)${characters.join(",?")}(?!\\p{N}|\\.\\d)`;
    // "One" is too common in plain prose to count.
    const word = answer === "1" ? undefined : NUMBER_WORDS[Number(answer)];
    return word ? [digits, `\\b${word}\\b`] : [digits];
  }
  return [`(?<!${WORD_CHARACTER})${characters.join(DECORATION)}(?!${WORD_CHARACTER})`];
}
