import { LITERAL, whole } from "./words.ts";

interface Literal {
  written: string;
  value: string;
  quoted: boolean;
  awkward: boolean;
}

const FIRST_MASK = 0xe000;
const MASK = new RegExp(LITERAL, "gu");
const ONE_MASK = whole(LITERAL);

// A quote opens only at the start of a word and closes only at the end of one, so the
// apostrophes of "it's" and "don't" neither open nor close anything.
const QUOTED = /(?<=^|[\s(:])(?:"[^"]*"|“[^”]*”|`[^`]*`|'.*?'|‘.*?’)(?=$|[\s.,;:!?)])/.source;
const PATH =
  /(?<=^|[\s,])(?:\.\.?(?=$|[\s,?])|\S*?(?:[/*~]|[._][^\s.,;:!?])\S*?(?=[.,;:!?]*(?:\s|$)))/.source;

/**
 * Hides the parts of a request that are not English (quoted text, paths, and real file names
 * with spaces or punctuation) behind one character each, so that the grammar cannot take the
 * "and" of `salt and pepper.txt`, or the "copy" of `copy.txt`, for a word of its own.
 */
export class Literals {
  readonly masked: string;
  readonly #hidden: Literal[] = [];

  constructor(request: string, fileNames: readonly string[]) {
    const lower = request.toLowerCase();
    const unusual = fileNames
      .filter((name) => /[^\p{L}\p{N}]/u.test(name) && lower.includes(name.toLowerCase()))
      .toSorted((a, b) => b.length - a.length)
      .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    const names = `(?<=^|\\s)(?:\\S*/)?(?:${unusual.join("|") || "(?!)"})/?(?=[.,;:!?]*(?:\\s|$))`;
    const literal = new RegExp(`(${QUOTED})|(${names})|${PATH}|${LITERAL}`, "gisu");
    this.masked = request
      .replace(literal, (written, quotation?: string, name?: string) => {
        const count = this.#hidden.push({
          written,
          value: quotation?.slice(1, -1) ?? written,
          quoted: quotation !== undefined,
          awkward: /^-.*\.| /.test(name ?? ""),
        });
        return String.fromCharCode(FIRST_MASK + count - 1);
      })
      .replace(/\s*\n\s*/g, "; ")
      .replace(/\s+/g, " ")
      .trim();
  }

  /** The phrase as the student wrote it. */
  written(phrase: string): string {
    return phrase.replace(MASK, (mask) => this.#behind(mask)?.written ?? mask);
  }

  /** The phrase as a value: without its quotes, if it is one quotation. */
  value(phrase: string): string {
    return (
      (ONE_MASK.test(phrase) ? this.#behind(phrase)?.value : undefined) ?? this.written(phrase)
    );
  }

  /** Whether the phrase has a bare file name that the shell would split, or take for an option. */
  namesAwkwardFile(phrase: string): boolean {
    return (phrase.match(MASK) ?? []).some((mask) => this.#behind(mask)?.awkward);
  }

  isQuoted(phrase: string): boolean {
    return ONE_MASK.test(phrase) && this.#behind(phrase)?.quoted === true;
  }

  #behind(mask: string): Literal | undefined {
    return this.#hidden[mask.charCodeAt(0) - FIRST_MASK];
  }
}
