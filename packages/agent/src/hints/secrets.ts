import type { Turn } from "../turn/turn.ts";

const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const WORD_CHARACTER = "[\\p{L}\\p{N}]";
/** What Markdown, a line break or another way to join words may put inside an answer. */
const JOINT = "[*_`\\\\\\p{Cf}\\p{Pd}−\\s]*";

const WITHHELD = "(This output holds the answer, so it is not shown. Finding it is your part.)";

/** What a turn must keep from the student: nothing, unless it gives hints on an exercise. */
export function secretsOf({ mode, task }: Pick<Turn, "mode" | "task">): Secrets {
  return mode === "hints" && task ? new Secrets(task.secrets, task.isSolvedBy) : new Secrets([]);
}

/** This student's answers to an exercise, which the tutor must not let out. */
export class Secrets {
  readonly #pattern: RegExp | undefined;
  readonly #isSolvedBy: ((text: string) => Promise<boolean>) | undefined;

  constructor(answers: readonly string[], isSolvedBy?: (text: string) => Promise<boolean>) {
    const forms = answers.map((answer) => answer.trim()).flatMap(spellings);
    if (forms.length > 0) this.#pattern = new RegExp(forms.join("|"), "giu");
    this.#isSolvedBy = isSolvedBy;
  }

  /** Whether there is anything to give away, so that a reply must be read whole before it is shown. */
  get any(): boolean {
    return this.#pattern !== undefined || this.#isSolvedBy !== undefined;
  }

  /** Whether a text holds an answer, or commands that would pass the exercise. */
  async givenAwayBy(text: string): Promise<boolean> {
    return this.foundIn(text) || ((await this.#isSolvedBy?.(text)) ?? false);
  }

  foundIn(text: string): boolean {
    // The numbers of a list's items say nothing.
    let item = 1;
    const prose = text
      .normalize("NFKC")
      .replace(/^ *(\d+)[.)] +(?=\S)/gm, (mark, number) => (Number(number) === item++ ? "" : mark));
    return this.#pattern !== undefined && prose.search(this.#pattern) >= 0;
  }

  mask(text: string): string {
    if (!this.#pattern || !this.foundIn(text)) return text;
    return text.normalize("NFKC").replace(this.#pattern, "…");
  }

  /** Output goes whole: a gap in it would point at the answer. */
  withhold(output: string): string {
    return this.foundIn(output) ? WITHHELD : output;
  }
}

/** Patterns for an answer as a whole word, so that 42 is not found in 1423 or in 42.5. */
function spellings(answer: string): string[] {
  if (answer === "") return [];
  if (/^\d+$/.test(answer)) {
    const grouped = answer.replace(/\B(?=(?:\d{3})+$)/g, "[,_'\\p{Zs}]?");
    const digits = `(?<!${WORD_CHARACTER}|\\d\\.)${grouped}(?!\\p{N}|\\.\\d)`;
    // "One" is too common in plain prose to count.
    const words = answer === "1" ? undefined : inWords(Number(answer));
    return words ? [digits, `\\b${words.replaceAll(" ", `${JOINT}(?:and )?`)}\\b`] : [digits];
  }
  const joined = answer
    .normalize("NFKC")
    .replace(/(?<=[\p{L}\p{N}])[\p{Pd}_]+(?=[\p{L}\p{N}])|\s/gu, "");
  const characters = [...joined].map((character) =>
    character === "-" ? "[\\p{Pd}−]" : character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"),
  );
  return [`(?<!${WORD_CHARACTER})${characters.join(JOINT)}(?!${WORD_CHARACTER})`];
}

function inWords(number: number): string | undefined {
  if (number < NUMBER_WORDS.length || number > 999) return NUMBER_WORDS[number];
  const rest = number % (number < 100 ? 10 : 100);
  const first =
    number < 100 ? TENS[(number - rest) / 10 - 2] : `${inWords((number - rest) / 100)} hundred`;
  return rest === 0 ? first : `${first} ${inWords(rest)}`;
}
