import { withoutCourtesy } from "../request/intent.ts";

/** Words that mean the same in a request. The first of each row stands for the rest. */
const SYNONYMS = [
  "folder directory dir",
  "subfolder subdirectory",
  "delete remove erase trash bin rid scrap discard ditch",
  "show display print view see",
  "make create",
  "copy duplicate clone",
  "combine join merge glue concatenate",
  "extract unpack untar",
  "pack bundle",
  "in into inside within",
  "called named",
  "big large",
  "biggest largest",
  "bigger larger",
  "last final",
  "everyone everybody anyone anybody",
  "only just",
  "line row",
  "thing item entry",
  "contain mention",
  "start begin",
  "all every",
  "want need",
  "let allow",
  "execute executable runnable",
  "uppercase capital caps",
  "alphabetical alphabetically alphabetize alphabetise",
  "not dont doesnt arent isnt shouldnt cant cannot",
  "what whats",
  "where wheres",
  "$number two three four five six seven eight nine ten",
  "$nth second third fourth fifth sixth seventh eighth ninth tenth",
];
const STANDS_FOR = new Map(
  SYNONYMS.map((row) => row.split(" ").map(stem)).flatMap((row) =>
    row.map((word) => [word, row[0] ?? word] as const),
  ),
);
const FILLER = new Set("a an the my please thanks s".split(" "));

/** Stands before each clause, so that the verb of one is told from the same word within one. */
export const CLAUSE = "^";
export const UNKNOWN = "$word";
const CLAUSE_END = /[,.;:!?](?:\s|$)|\b(?:so|but|because)\b/;

/** The words of a text whose names are hidden, each in the one form that stands for it. */
export function termsOf(text: string): string[] {
  return text
    .split(CLAUSE_END)
    .map((clause) => wordsOf(withoutCourtesy(clause)))
    .flatMap((words) => (words.length > 0 ? [CLAUSE, ...words] : []));
}

function wordsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replace(/n't\b/g, " not")
      .replace(/'(?:s|d|ve|m|re|ll)\b/g, "")
      .replace(/\b\d+(?:nd|rd|th)\b/g, "$$nth")
      .replace(/\d+/g, " $$number ")
      .replace(/\bno one\b/g, "nobody")
      .match(/\$?[a-z]+|\//g) ?? [];
  return words
    .filter((word) => !FILLER.has(word))
    .map(stem)
    .map((word) => STANDS_FOR.get(word) ?? word)
    .filter((term, at, terms) => !namesTheKind(term, terms[at - 1]));
}

/** As "folder" does in "the photos folder". */
function namesTheKind(term: string, previous: string | undefined): boolean {
  return previous?.startsWith("$") === true && stem(previous.slice(1)) === term && term !== "word";
}

function stem(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=^[a-z]{3,})(?<!s)s$/, "")
    .replace(/(?<=^[a-z]{3,})(?:ing|e)$/, "");
}
