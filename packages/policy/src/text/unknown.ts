// Text that is known only at run time is a placeholder character in an ordinary string, so partly
// known values can be concatenated as usual. The placeholders are Unicode noncharacters. A line
// that contains one itself is only judged more cautiously.

/** Any text, within one word. */
export const ANY = "\ufdd0";
/** Any text, which may split into any number of words. */
export const MANY = "\ufdd1";
/** A whole number. */
export const NUMBER = "\ufdd2";

const UNKNOWN_PART = /[\ufdd0-\ufdd2]/;
const UNKNOWN_PARTS = /[\ufdd0-\ufdd2]/g;
const WILD = /[\ufdd0\ufdd1]/;

export function isKnown(text: string): boolean {
  return !UNKNOWN_PART.test(text);
}

/** Whether the text has an unknown part that could be something other than a number. */
export function hasUnknownText(text: string): boolean {
  return WILD.test(text);
}

/** Whether a program might take the word for an option that the line does not spell out. */
export function mayHideOption(text: string): boolean {
  return hasUnknownText(text.charAt(0)) || text.includes(MANY);
}

/** The directory part of a path, as far as it is known: `/etc/` for `/etc/$name`. */
export function knownDirectory(path: string): string {
  const known = path.split(UNKNOWN_PART, 1)[0] ?? "";
  return known.slice(0, known.lastIndexOf("/") + 1);
}

export function replaceUnknown(text: string, filler: string): string {
  return text.replace(UNKNOWN_PARTS, filler);
}
