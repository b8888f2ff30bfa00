// Finds, in what a student handed in, values that belong to another student's variant.

/** What sets one student's variant apart. */
export interface VariantValues {
  /** Its variables and its answers. */
  values: string[];
  /** Its instructions and the names of its files. */
  texts: string[];
}

export interface FoundValue {
  value: string;
  /** By the order in which they were added. */
  owners: number[];
}

const SHORTEST = 4;
const LONGEST = 200;
/** A number is evidence only if fewer than this share of nearby numbers belong to some student. */
const MOST_CHANCE = 0.01;

const isNumber = (word: string): boolean => /^\d+$/.test(word);
/** Such as `box-42.txt` or `9f3a61c0`: nobody writes one by accident. */
const isCode = (word: string): boolean => /\d/.test(word) && /\p{L}/u.test(word);

export class ClassValues {
  readonly #own: Set<string>[] = [];
  readonly #owners = new Map<string, number[]>();
  /** By their count of digits. */
  readonly #numbers = new Map<number, { count: number; least: number; most: number }>();

  add({ values, texts }: VariantValues): void {
    const codes = [...values, ...texts].flatMap(wordsOf).filter(isCode);
    const own = new Set([...values.map((value) => value.trim()), ...codes]);
    for (const value of own) {
      if (value.length < SHORTEST || value.length > LONGEST) continue;
      if (isNumber(value) && !this.#owners.has(value)) this.#countNumber(value);
      const owners = this.#owners.get(value) ?? [];
      owners.push(this.#own.length);
      this.#owners.set(value, owners);
    }
    this.#own.push(own);
  }

  /**
   * The caller must still rule out those that the student could read in their own files. Plain words
   * and numbers count only in an answer, since scripts and data are full of them.
   */
  foreignIn(student: number, text: string, where: "answer" | "file"): FoundValue[] {
    const own = this.#own[student] ?? new Set();
    const words = wordsOf(text);
    const wanted = where === "answer" ? [text.trim(), ...words] : words.filter(isCode);
    const found = [...new Set(wanted)].flatMap((value) => {
      const owners = this.#owners.get(value);
      if (!owners || own.has(value) || this.#isLikelyNumber(value)) return [];
      return [...own].some((theirs) => isSlip(theirs, value)) ? [] : { value, owners };
    });
    // A whole answer says all that its words do.
    return found[0]?.value === text.trim() ? found.slice(0, 1) : found;
  }

  #countNumber(digits: string): void {
    const value = Number(digits);
    const { count = 0, least = value, most = value } = this.#numbers.get(digits.length) ?? {};
    const seen = { count: count + 1, least: Math.min(least, value), most: Math.max(most, value) };
    this.#numbers.set(digits.length, seen);
  }

  /** A wrong sum is often another student's right one. */
  #isLikelyNumber(value: string): boolean {
    const seen = isNumber(value) && this.#numbers.get(value.length);
    return seen ? seen.count / (seen.most - seen.least + 1) >= MOST_CHANCE : false;
  }
}

function wordsOf(text: string): string[] {
  return (text.match(/[\p{L}\p{N}_.-]+/gu) ?? []).flatMap((word) =>
    word.length > LONGEST ? [] : word.replace(/^[.-]+|[.-]+$/g, ""),
  );
}

/** One wrong character, or two neighbours swapped. */
function isSlip(meant: string, typed: string): boolean {
  if (meant.length !== typed.length) return false;
  const [at = 0, ...more] = meant
    .split("")
    .flatMap((char, index) => (char === typed[index] ? [] : index));
  return (
    more.length === 0 ||
    (more.length === 1 && meant.slice(at, at + 2) === `${typed[at + 1]}${typed[at]}`)
  );
}
