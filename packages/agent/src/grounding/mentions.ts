import { posix } from "node:path";
import type { Entry } from "../survey.ts";

const MOST_MENTIONS = 4;
const WHOLE_NAME = 1000;
const WITHOUT_EXTENSION = 100;
const PART_OF_NAME = 1;
const BEFORE_A_NAME = /^(?:the|my|and|or|to|in|into|onto|on|from|with|of|than)$/;
const SMALL_WORDS = new Set(
  "the and for file folder directory new all from with this that".split(" "),
);

/**
 * The entries that a request refers to, by whole name or in everyday words ("my essay" for
 * `school/essay.txt`), in the order in which it does. Each word goes to the entry that it fits best.
 * A folder is left out if it is named only as part of another entry's path, and of two files
 * with one name, the one in a named folder is meant.
 */
export function mentionedIn(request: string, entries: readonly Entry[]): Entry[] {
  const said = wordsOf(request);
  const candidates = entries.flatMap((entry) => {
    const fit = bestFit(entry, said);
    return fit ? [{ entry, ...fit }] : [];
  });
  const best = candidates.filter(
    (one) => !candidates.some((other) => other !== one && displaces(other, one)),
  );
  const isOnTheWay = ({ entry }: Mention): boolean => {
    const name = RegExp.escape(posix.basename(entry.path));
    const leadsOn = best.some((other) => other.entry.path.startsWith(`${entry.path}/`));
    return leadsOn && !new RegExp(`${name}(?!/\\S)`, "i").test(request);
  };
  const isInNamedFolder = ({ entry }: Mention): boolean =>
    best.some((other) => other.entry.path === posix.dirname(entry.path));
  const isNamesake = (one: Mention): boolean =>
    !isInNamedFolder(one) &&
    best.some((other) => other.start === one.start && isInNamedFolder(other));
  const isInFull = ({ entry, score }: Mention): boolean =>
    !entry.isDirectory && score >= WHOLE_NAME;
  // Someone who writes one name in full does not mean `letter.txt` by "capital letters".
  const isChance = (one: Mention): boolean =>
    !one.entry.isDirectory &&
    !isInFull(one) &&
    best.some(isInFull) &&
    !BEFORE_A_NAME.test(said[one.start - 1]?.text ?? "the");
  return best
    .filter((one) => !isOnTheWay(one) && !isNamesake(one) && !isChance(one))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_MENTIONS)
    .sort((a, b) => a.start - b.start)
    .map(({ entry }) => entry);
}

/** In a question about Unix, a word that merely resembles a file's name is seldom meant as one. */
export function isPlainlyNamed({ path }: Entry, request: string): boolean {
  const { base, name } = posix.parse(path);
  const owned = new RegExp(`\\b(?:my|the ${RegExp.escape(name)})\\b`, "i");
  return request.includes(base) || owned.test(request);
}

/** A run of the request's words, and how surely it means an entry. */
interface Fit {
  start: number;
  end: number;
  score: number;
}

type Mention = Fit & { entry: Entry };

interface Word {
  text: string;
  /** Part of something that is written like a file's name, such as `notes-2.txt`. */
  joinsPrevious: boolean;
}

function bestFit({ path }: Entry, said: readonly Word[]): Fit | undefined {
  const { base, name, ext } = posix.parse(path);
  const texts = (text: string) => wordsOf(text).map((word) => word.text);
  const loose = [...texts(name), ...texts(ext)].filter(
    (word) => word.length > 2 && !SMALL_WORDS.has(word),
  );
  const forms = [
    { words: texts(base), score: WHOLE_NAME + texts(base).length },
    { words: texts(name), score: WITHOUT_EXTENSION + texts(name).length },
    ...loose.map((word) => ({ words: [word], score: PART_OF_NAME })),
  ];
  for (const { words, score } of forms) {
    if (
      words.length === 0 ||
      (score < WHOLE_NAME && words.length === 1 && !loose.includes(words[0] ?? ""))
    )
      continue;
    const start = said.findIndex(
      (first, at) =>
        // The first word is the verb: "list the folders" is not about `packing list.txt`.
        (at > 0 || score > PART_OF_NAME) &&
        words.every((word, offset) => said[at + offset]?.text === word) &&
        // `photos` is not what `photos.zip` or `old-photos` names.
        !first.joinsPrevious &&
        !said[at + words.length]?.joinsPrevious,
    );
    if (start >= 0) return { start, end: start + words.length, score };
  }
  return undefined;
}

/** One word of a longer name counts only if nothing else fits there or right beside it. */
function displaces(other: Fit, one: Fit): boolean {
  if (one.score === PART_OF_NAME) return other.start <= one.end && one.start <= other.end;
  return other.score > one.score && other.start < one.end && one.start < other.end;
}

function wordsOf(text: string): Word[] {
  const plain = text.toLowerCase().normalize().replace(/['’]/g, "");
  return [...plain.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: word, index }) => ({
    text: word.replace(/(?<=...)s$/, ""),
    joinsPrevious: /[\p{L}\p{N}][._-]$/u.test(plain.slice(Math.max(0, index - 2), index)),
  }));
}
