// Finds alike scripts by winnowing: Schleimer, Wilkerson and Aiken, SIGMOD 2003.
import { type ShellToken, shellTokens } from "./shell-tokens.ts";

export interface Script {
  /** Null for an answer that was handed in. */
  path: string | null;
  text: string;
}

/** Two students, by the order in which they were added. */
export interface Likeness {
  first: number;
  second: number;
  /** How many tokens they share, and what part that is of the shorter one's own. */
  tokens: number;
  share: number;
}

/** The paper's k and w: every shared run of `RUN + WINDOW - 1` tokens is found, and none under `RUN`. */
const RUN = 5;
const WINDOW = 2;
/** Students who work alone often agree on this much, and on all of a one-line answer. */
const FEWEST_TOKENS = 35;
const LEAST_SHARE = 0.6;
/** A run that more students have than both of these is what the class was taught. */
const COMMON = { students: 10, share: 0.2 };
/** Of one student's scripts together. */
const MOST_TOKENS = 10_000;

interface Work {
  /** Where each token is. */
  places: { path: Script["path"]; line: number }[];
  /** Tokens that are part of the code that the student was given. */
  given: Set<number>;
  /** For each chosen run's hash, the tokens at which it begins. */
  fingerprints: Map<number, number[]>;
  /** For the text of each script that is long enough to tell, the tokens of the student's lines. */
  texts: Map<string, number[]>;
}

/** A class's scripts. Each call is short, so that a server can do other work between two. */
export class ScriptComparison {
  readonly #works: Work[] = [];
  readonly #holders = new Map<number, number[]>();
  readonly #holdersOfText = new Map<string, number[]>();
  readonly #ownTokens = new Map<number, number>();

  /** Adds a student. What they share with `given`, the starter code and solutions, is discounted. */
  add(scripts: Script[], given: string[]): void {
    const known = new Set(given.flatMap((text) => hashRuns(shellTokens(text))));
    const givenLines = new Set(given.flatMap(linesOf));
    const work: Work = { places: [], given: new Set(), fingerprints: new Map(), texts: new Map() };
    for (const { path, text } of scripts) {
      const offset = work.places.length;
      if (offset === MOST_TOKENS) break;
      const tokens = shellTokens(text).slice(0, MOST_TOKENS - offset);
      const hashes = hashRuns(tokens);
      work.places.push(...tokens.map(({ line }) => ({ path, line })));
      for (const [at, hash] of hashes.entries())
        if (known.has(hash)) addRun(work.given, offset + at);
      for (const { at, hash } of winnow(hashes)) {
        if (!known.has(hash)) append(work.fingerprints, hash, offset + at);
      }
      const written = writtenTokens(text, tokens, givenLines).map((at) => offset + at);
      if (written.length >= FEWEST_TOKENS) work.texts.set(text.trim(), written);
    }
    for (const text of work.texts.keys()) append(this.#holdersOfText, text, this.#works.length);
    for (const hash of work.fingerprints.keys()) append(this.#holders, hash, this.#works.length);
    this.#works.push(work);
  }

  /** Whether a student has enough code of their own to compare. Ask once all are added. */
  isComparable(student: number): boolean {
    return this.#ownTokensOf(student) >= FEWEST_TOKENS || this.#rareTexts(student).length > 0;
  }

  /** The students after this one whose scripts are like theirs. Ask once all are added. */
  alikeTo(first: number): Likeness[] {
    const alike = this.#sharingRuns(first);
    const twins = new Set(this.#rareTexts(first).flatMap(({ holders }) => holders));
    for (const { second } of alike) twins.delete(second);
    const exact = [...twins]
      .filter((second) => second > first)
      .map((second) => ({ first, second, tokens: this.#sameText(first, second).size, share: 1 }));
    return [...alike, ...exact];
  }

  #sharingRuns(first: number): Likeness[] {
    // What each could share at most, which rules out nearly all before they are compared in full.
    const mostShared = new Map<number, number>();
    for (const [hash, starts] of this.#works[first]?.fingerprints ?? []) {
      if (this.#isCommon(hash)) continue;
      for (const other of this.#holders.get(hash) ?? []) {
        if (other > first)
          mostShared.set(other, (mostShared.get(other) ?? 0) + starts.length * RUN);
      }
    }
    return [...mostShared].flatMap(([second, most]) => {
      const shorter = Math.min(this.#ownTokensOf(first), this.#ownTokensOf(second));
      const needed = Math.max(FEWEST_TOKENS, LEAST_SHARE * shorter);
      if (most < needed) return [];
      const tokens = Math.min(this.#covered(first, second).size, this.#covered(second, first).size);
      return tokens >= needed ? { first, second, tokens, share: tokens / shorter } : [];
    });
  }

  /** The lines of a student's scripts that hold something that the other has too. */
  sharedLines(student: number, other: number): { path: Script["path"]; lines: number[] }[] {
    const covered = this.#covered(student, other).union(this.#sameText(student, other));
    const places = this.#works[student]?.places.filter((_, at) => covered.has(at)) ?? [];
    return [...Map.groupBy(places, ({ path }) => path)].map(([path, within]) => ({
      path,
      lines: [...new Set(within.map(({ line }) => line))],
    }));
  }

  #ownTokensOf(student: number): number {
    const count = this.#ownTokens.get(student) ?? this.#covered(student, student).size;
    this.#ownTokens.set(student, count);
    return count;
  }

  /** A student's own tokens that lie in a run that the other has. */
  #covered(student: number, other: number): Set<number> {
    const [work, theirs] = [this.#works[student], this.#works[other]];
    const covered = new Set<number>();
    for (const [hash, starts] of work?.fingerprints ?? []) {
      if (!theirs?.fingerprints.has(hash) || this.#isCommon(hash)) continue;
      for (const at of starts) addRun(covered, at);
    }
    return work ? covered.difference(work.given) : covered;
  }

  /** A student's tokens in the scripts that the other has letter for letter. */
  #sameText(student: number, other: number): Set<number> {
    const shared = this.#rareTexts(student).filter(({ holders }) => holders.includes(other));
    return new Set(shared.flatMap(({ tokens }) => tokens));
  }

  #rareTexts(student: number): { tokens: number[]; holders: number[] }[] {
    return [...(this.#works[student]?.texts ?? [])]
      .map(([text, tokens]) => ({ tokens, holders: this.#holdersOfText.get(text) ?? [] }))
      .filter(({ holders }) => !this.#areMany(holders));
  }

  #isCommon(hash: number): boolean {
    return this.#areMany(this.#holders.get(hash) ?? []);
  }

  #areMany(students: number[]): boolean {
    return students.length > Math.max(COMMON.students, COMMON.share * this.#works.length);
  }
}

/**
 * The tokens of the lines that were not given as they stand, if there are several such lines. Two
 * who follow the solution's plan still choose their own names, messages and layout.
 */
function writtenTokens(text: string, tokens: ShellToken[], givenLines: Set<string>): number[] {
  const lines = linesOf(text);
  const written = [...tokens.entries()].filter(
    ([, { line }]) => !givenLines.has(lines[line - 1] ?? ""),
  );
  const isOneLine = written[0]?.[1].line === written.at(-1)?.[1].line;
  return isOneLine ? [] : written.map(([at]) => at);
}

function linesOf(text: string): string[] {
  return text.split("\n").map((line) => line.trim());
}

/** The least hash of each window, and of equals the rightmost. */
function winnow(hashes: number[]): { at: number; hash: number }[] {
  const chosen: { at: number; hash: number }[] = [];
  for (let from = 0; from + WINDOW <= hashes.length; from += 1) {
    const window = hashes.slice(from, from + WINDOW);
    const hash = Math.min(...window);
    const at = from + window.lastIndexOf(hash);
    if (chosen.at(-1)?.at !== at) chosen.push({ at, hash });
  }
  return chosen;
}

function hashRuns(tokens: ShellToken[]): number[] {
  const texts = tokens.map(({ text }) => text);
  return texts.slice(RUN - 1).map((_, at) => fnv1a(texts.slice(at, at + RUN).join(" ")));
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return hash;
}

function addRun(tokens: Set<number>, from: number): void {
  for (let at = from; at < from + RUN; at += 1) tokens.add(at);
}

function append<Key>(lists: Map<Key, number[]>, key: Key, value: number): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
