import { code } from "@shellyard/agent";
import { Question } from "../grammar/question.ts";
import { oneOf, phrase, type Reader, type Result, rule } from "../grammar/rule.ts";
import { CONNECTIVES, DESCRIPTIONS, FUNCTION_WORDS } from "../grammar/vocabulary.ts";
import { quotationOf, type Word, type Words, written } from "../grammar/words.ts";
import { quoted } from "../prose/prose.ts";

/**
 * Unquoted text is the one place where a word can mean nothing but itself. It is taken as it stands
 * only if none of it could be meant for the tutor. Otherwise the student is asked.
 */

const MOST_BARE_WORDS = 6;
const PREPOSITIONS = new Set("in into inside on onto at to from for with as".split(" "));
const TEXT_NOUN =
  "([the|a|an|this|another|one more] [following|new|exact|single|second] " +
  "(text|word|words|line|phrase|string|sentence|message|note|content|contents|item|entry) " +
  "[saying|that says|reading])";

export function looksLikePath(name: string): boolean {
  return /\/|^~|^\.|\.[a-z]\w*$/i.test(name);
}

function isForTutor({ key, quotation }: Word): boolean {
  return quotation !== undefined || CONNECTIVES.has(key) || looksLikePath(key);
}

/** Such as "the date", "my name" or "random numbers". */
function describesText(words: Words): boolean {
  const opensWithGrammar = FUNCTION_WORDS.has(words[0]?.key ?? "") && words[0]?.key !== "i";
  const isRange = /\d(?: to |-|\.\.)\d/.test(written(words));
  const describes = words.some(({ key }) => DESCRIPTIONS.has(key) || key === "of");
  return opensWithGrammar || isRange || describes || words.length > MOST_BARE_WORDS;
}

function textUnless(isDoubtful: (words: Words) => boolean): Reader<string> {
  return (words): Result<string> => {
    const quotation = quotationOf(words);
    if (quotation !== undefined) return quotation;
    const text = written(words) + (words.at(-1)?.punctuation.startsWith("!") ? "!" : "");
    if (!isDoubtful(words)) return text;
    return new Question(
      `Do you mean the exact text ${code(text)}? I can use text as it stands, but I cannot make it up or work it out.`,
      { about: words, options: [quoted(text)], isGuess: words.some(({ key }) => key === "") },
    );
  };
}

const announced = textUnless((words) => words.some(isForTutor));
const bare = textUnless((words) => words.some(isForTutor) || describesText(words));

/** Text that the wording puts more words after: "write <text> to a.txt". */
export const text: Reader<string> = oneOf(phrase(announced, `${TEXT_NOUN} <it>`), bare);

const closing = textUnless(
  (words) =>
    words.some((word) => isForTutor(word) || PREPOSITIONS.has(word.key)) || describesText(words),
);

/** Text that ends a step, where nothing shows that "for my teacher" is not a part of it. */
export const closingText: Reader<string> = phrase(closing, `[${TEXT_NOUN}] <it>`);

/** Text after "with", which could otherwise be a means, as in "create a.txt with nano". */
export const markedText: Reader<string> = oneOf(quotationOf, phrase(closing, `${TEXT_NOUN} <it>`));

/** Text to look for. */
export interface Term {
  text: string;
  /** It must not be a part of a longer word. */
  isWord?: boolean;
  /** It is said to be a letter or a string, which may well be inside a word. */
  isPart?: boolean;
  isQuoted?: boolean;
}

const plainTerm: Reader<Term> = (words) => {
  const quotation = quotationOf(words);
  if (quotation !== undefined) {
    const isOneLine = /^[^\n]+$/.test(quotation);
    return isOneLine ? { text: quotation, isQuoted: true } : undefined;
  }
  const hasGrammar = words.some(({ key }) => key === "" || FUNCTION_WORDS.has(key));
  const isList = words.slice(0, -1).some(({ punctuation }) => punctuation !== "");
  if (hasGrammar || isList || words.length > 3) return undefined;
  const text = written(words);
  if (words.length === 1 && !DESCRIPTIONS.has(text.toLowerCase()) && !text.includes("*"))
    return { text };
  const question = `Do you mean the exact text ${code(text)}? I can only match text as it stands.`;
  return new Question(question, {
    about: words,
    options: [quoted(text)],
    isGuess: words.length === 1,
  });
};

/** After "the word", even "the" is a term. */
const anyWord: Reader<Term> = (words) => {
  const text = written(words);
  const isOneWord = /^[\p{L}\p{N}]+$/u.test(text);
  return isOneWord ? { text, isWord: true } : undefined;
};

export const term: Reader<Term> = oneOf(
  phrase(anyWord, "[the] word <it>"),
  rule(
    { plainTerm, isWord: "flag", isPart: "flag" },
    ["[[the] (word #isWord|text|phrase|term|(string|letter|character) #isPart)] <plainTerm>"],
    ({ plainTerm, ...kind }) => ({ ...plainTerm, ...kind }),
  ),
);

/** Text as a pattern of `grep` or `sed` that matches only that text. */
export function asPattern(text: string): string {
  return text.replace(/[\\.*[\]^$]/g, "\\$&");
}
