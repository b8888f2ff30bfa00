import { basename, resolve } from "node:path/posix";
import type { Guard } from "./files/guard.ts";

/** What is behind some blocked paths. Paths are absolute. */
export interface BlockedContent {
  readonly workspace: string;
  readonly guards: readonly Guard[];
  /** The blocked files and folders, past or present. */
  readonly paths: readonly string[];
  /** The workspace's other paths. */
  readonly open: readonly string[];
  readonly text: string;
}

/** Two texts seldom share this many letters and digits in a row by chance. */
const RUN = 16;
const SHORT_RUN = 6;
/** A substring search is slow, so only this much of the blocked text is searched. */
const MOST_SEARCHED = 16 * 1024;
const MOST_PHRASE_WORDS = 8;
/** What an `ls -l` prints before a name. An old file has a year in place of the time. */
const LONG_LISTING = /^total \S+$|^[-dlp][-rwxsStT]{9}.{1,60}? (?:\d\d:\d\d|\d\d? {2}\d{4}) /;

const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const looksLikeKey = (text: string): boolean =>
  text.length >= SHORT_RUN && /\p{L}/u.test(text) && /\d/.test(text);

/** Recognises blocked text and names by their letters and digits, whatever stands between them. */
export class BlockedText {
  readonly #files: BlockedContent;
  readonly #runs = new Set<string>();
  /** Keys and short lines that could hardly come from anywhere else. */
  readonly #rare = new Set<string>();
  readonly #rareNames = new Set<string>();
  /** Names and short lines that could come from anywhere, such as `done` or `42`. */
  readonly #common = new Set<string>();
  readonly #openPaths: Set<string>;
  readonly #openNames: Set<string>;
  readonly #openWords: Set<string>;
  readonly #lines: Set<string>;
  readonly #whole: string;

  constructor(files: BlockedContent) {
    this.#files = files;
    const lines = [...new Set(files.text.split("\n"))].map((line) => wordsOf(line).join(""));
    this.#lines = new Set(lines);
    this.#whole = lines.join("\n").slice(0, MOST_SEARCHED);
    for (const line of lines.filter(Boolean)) {
      for (let at = 0; at + RUN <= line.length; at += RUN) this.#runs.add(line.slice(at, at + RUN));
      if (line.length < RUN) (looksLikeKey(line) ? this.#rare : this.#common).add(line);
    }
    for (const token of new Set(files.text.match(/\S{6,64}/g))) {
      const word = wordsOf(token).join("");
      if (looksLikeKey(word) && word.length > SHORT_RUN + 1) this.#rare.add(word);
    }
    // A name is no secret if the guardrail spells it out, or if an unblocked file has it too.
    const known = [...files.open, ...files.guards.map(({ text }) => text)];
    const open = new Set(known.map((path) => basename(path)));
    this.#openPaths = new Set(files.open);
    this.#openNames = open;
    this.#openWords = new Set([...open, files.workspace].flatMap(wordsOf));
    for (const name of files.paths.map((path) => basename(path))) {
      const words = open.has(name) ? [] : wordsOf(name);
      if (words.length > 0) (words.length > 1 ? this.#rareNames : this.#common).add(words.join(""));
    }
  }

  /** Whether a line has blocked text, a blocked file's name, or a path inside a blocked folder. */
  isIn(line: string, cwd: string): boolean {
    return this.#hasText(line) || this.#hasName(line, cwd);
  }

  /** The lines of a text that name a blocked file, and hold nothing of what is in one. */
  mentionsIn(text: string): string[] {
    const { workspace } = this.#files;
    const lines = text.split("\n").map((line) => line.trim());
    return lines.filter((line) => this.#hasName(line, workspace) && !this.#hasText(line));
  }

  /** Whether a text holds something blocked that was wrapped, reversed or encoded on its way. */
  isEncodedIn(text: string, cwd: string): boolean {
    const decoded = (pattern: RegExp, encoding: BufferEncoding): string[] =>
      (text.match(pattern) ?? []).map((run) =>
        Buffer.from(run.replace(/\s/g, ""), encoding).toString(),
      );
    const forms = [
      text.replace(/[./\n]/g, ""),
      [...text].reverse().join(""),
      ...decoded(/[\w+/\n]{8,}/g, "base64"),
      ...decoded(/[\da-f\s]{12,}/gi, "hex"),
    ];
    return forms.flatMap((form) => form.split("\n")).some((line) => this.isIn(line, cwd));
  }

  /** For a line of unknown origin, in which a short or ordinary piece counts too. */
  mayBeIn(line: string, cwd: string): boolean {
    if (this.#openNames.has(line.replace(LONG_LISTING, ""))) return false;
    const words = wordsOf(line);
    const letters = words.join("");
    const counts = (phrase: string): boolean => phrase.length > 3 || letters.endsWith(phrase);
    return (
      this.isIn(line, cwd) ||
      phrasesOf(words).some((phrase) => this.#common.has(phrase) && counts(phrase)) ||
      (letters.length >= SHORT_RUN && this.#whole.includes(letters))
    );
  }

  /** Whether a line only lists open files, or is what a search found in one of them. */
  isAboutOpenFiles(line: string, cwd: string): boolean {
    const source = /^([^:]+):./.exec(line)?.[1];
    if (source && this.#openPaths.has(this.#resolve(cwd, source))) return true;
    return wordsOf(line.replace(LONG_LISTING, "")).every((word) => this.#openWords.has(word));
  }

  /** Whether a file is mostly blocked text. One that only shares a few lines is not. */
  isCopy(text: string): boolean {
    const lines = text.split("\n").map((line) => wordsOf(line).join(""));
    const shared = lines.filter((line) => this.#lines.has(line) || this.#hasRun(line));
    return shared.join("").length > lines.join("").length / 2;
  }

  #hasText(line: string): boolean {
    const words = wordsOf(line);
    return this.#hasRun(words.join("")) || phrasesOf(words).some((each) => this.#rare.has(each));
  }

  #hasName(line: string, cwd: string): boolean {
    const paths = line.match(/[^\s'"`:,;()=<>|]+/g)?.filter((token) => /[./]./.test(token)) ?? [];
    return (
      phrasesOf(wordsOf(line)).some((phrase) => this.#rareNames.has(phrase)) ||
      paths.some((path) => this.#isInside(this.#resolve(cwd, path)))
    );
  }

  #hasRun(letters: string): boolean {
    for (let at = 0; at + RUN <= letters.length; at++) {
      if (this.#runs.has(letters.slice(at, at + RUN))) return true;
    }
    return false;
  }

  #resolve(cwd: string, path: string): string {
    return path.startsWith("~/")
      ? resolve(this.#files.workspace, path.slice(2))
      : resolve(cwd, path);
  }

  #isInside(path: string): boolean {
    return this.#files.guards.some((guard) => guard.covers(path) && guard.text !== path);
  }
}

function phrasesOf(words: readonly string[]): string[] {
  return words.flatMap((_, start) => {
    let phrase = "";
    return words.slice(start, start + MOST_PHRASE_WORDS).map((word) => (phrase += word));
  });
}
