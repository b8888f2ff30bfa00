/** One word of a request, or one whole quotation. */
export interface Word {
  /** What a wording is compared with: in lower case, and spelt out. Empty for a quotation. */
  key: string;
  /** The text between the quotes, if it is a quotation. */
  quotation?: string | undefined;
  /** The punctuation that follows it. A line break counts as a semicolon. */
  punctuation: string;
  /** The whole request, and the word's place in it. */
  source: string;
  start: number;
  end: number;
}

export type Words = readonly Word[];

// A quote opens only at the start of a word and closes only at the end of one, so the apostrophe
// of "it's" does neither. The dots of `.` and `..` are no punctuation.
const WORD =
  /(?:("[^"]*"|“[^”]*”|`[^`]*`|'.*?'|‘.*?’)|((?:\S*\/)?\.\.?|\S+?))([.,;:!?]*)(?=\s|$)(\s*)/gsu;

const SHORT_FORMS: [RegExp, string][] = [
  [/^(what|where|who|how|there|that)'?s$|^(it)'s$/, "$1$2 is"],
  [/^(do|does|did|is|are)n'?t$/, "$1 not"],
  [/^can(?:'?t|not)$/, "can not"],
  [/^i'?m$/, "i am"],
  [/^i'd$/, "i would"],
  [/^(i|we)'ve$/, "$1 have"],
  [/^(we|you|what)'re$/, "$1 are"],
  [/^let'?s$/, "let us"],
  [/^wanna$/, "want to"],
  [/^pl[sz]$/, "please"],
  [/^u$/, "you"],
  [/^(.+)'s$/, "$1 's"],
];

const COMMON_WORDS =
  "create delete remove rename search count write append display folder directory list show make copy move find where what".split(
    " ",
  );
/** Swapped and doubled letters, and in a long word a dropped one. */
const SLIPS = new Map(
  COMMON_WORDS.flatMap((word) =>
    [...word].flatMap((letter, at) => {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      const swapped = before + after.charAt(0) + letter + after.slice(1);
      const dropped = word.length > 5 && at > 0 ? [before + after] : [];
      return [swapped, before + letter + letter + after, ...dropped].map(
        (slip) => [slip, word] as const,
      );
    }),
  ),
);
const GERUNDS = new Map(COMMON_WORDS.map((word) => [`${word.replace(/e$/, "")}ing`, word]));

export function wordsOf(source: string): Word[] {
  const words: Word[] = [];
  for (const match of source.matchAll(WORD)) {
    const [, quotation, bare = "", marks = "", space = ""] = match;
    const place = { source, start: match.index, end: match.index + (quotation ?? bare).length };
    const punctuation = marks + (space.includes("\n") ? ";" : "");
    const keys = quotation ? [""] : keysOf(bare, words.at(-1));
    for (const [index, key] of keys.entries()) {
      const end = keys[index + 1] === "'s" ? place.end - 2 : place.end;
      const ending = index === keys.length - 1 ? punctuation : "";
      words.push({ key, quotation: quotation?.slice(1, -1), punctuation: ending, ...place, end });
    }
  }
  return words;
}

function keysOf(word: string, previous: Word | undefined): string[] {
  const plain = word
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/^\(|\)$/g, "");
  const short = SHORT_FORMS.find(([form]) => form.test(plain));
  if (short) return plain.replace(...short).split(" ");
  // After "would you mind", the verb comes as a gerund.
  return [(previous?.key === "mind" && GERUNDS.get(plain)) || (SLIPS.get(plain) ?? plain)];
}

/** The words as the student wrote them. */
export function written(words: Words): string {
  // Words that were put in another order have no one spelling.
  if (words.some((word, index) => word.start < (words[index - 1]?.start ?? 0))) return "";
  return words[0]?.source.slice(words[0].start, words.at(-1)?.end) ?? "";
}

/** The text between the quotes, if the words are one quotation. */
export function quotationOf(words: Words): string | undefined {
  return words.length === 1 ? words[0]?.quotation : undefined;
}

/** The words as a name or a text: as written, less the quotes around them. */
export function literal(words: Words): string {
  return quotationOf(words) ?? written(words);
}
