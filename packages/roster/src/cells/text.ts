import { stripVTControlCharacters } from "node:util";

const ADDRESS = /^[^\s\p{C}@,;:<>()[\]"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;
const USERNAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._@+'\\-]*$/u;
const MAX_LOGIN_CHARS = 320;
const SUFFIX = /^(jr|sr|ii|iii|iv|phd)\.?$/i;
const NO_VALUE = /^(-+|–|—|#?n\/a|null)$/i;

/** Text without case, accents, spaces or punctuation, for comparing. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A cell without stray space, invisible marks, or the `="…"` that keeps Excel from changing it. */
export function tidy(cell = ""): string {
  if (cell === "") return cell;
  const text = stripVTControlCharacters(cell)
    .toWellFormed()
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^="(.*)"$/, "$1");
  return NO_VALUE.test(text) ? "" : text;
}

/** An identifier without what exports put around one, such as Brightspace's `#`. */
export function bareId(cell: string | undefined): string {
  return tidy(cell)
    .replace(/^'(.*)'$|^[^<]*<(.*)>[,;]?$/, "$1$2")
    .replace(/^(#|'|mailto:)|[,;]$/gi, "");
}

export function isAddress(text: string): boolean {
  return text.length <= MAX_LOGIN_CHARS && ADDRESS.test(text);
}

export function isUsername(text: string): boolean {
  return text.length <= MAX_LOGIN_CHARS && USERNAME.test(text);
}

export interface Name {
  name: string;
  /** Null unless the text makes clear which part is the surname. */
  surname: string | null;
}

/** Turns "Last, First" round, and leaves "First Last, Jr." as it is. */
export function readName(name: string): Name {
  const parts = name
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = parts.filter((part) => SUFFIX.test(part));
  const [last, first, ...more] = parts.filter((part) => !SUFFIX.test(part));
  if (!last || !first || more.length > 0) return { name: parts.join(", "), surname: null };
  return { name: [`${first} ${last}`, ...suffixes].join(", "), surname: last };
}
