// Text that is known only at run time is a hole in an otherwise ordinary string, so partly known
// values concatenate for free. The holes are Unicode noncharacters; a line that spells one out
// only makes itself less known.

/** Any text, within one word. */
export const ANY = "\ufdd0";
/** Any text, which may split into any number of words. */
export const MANY = "\ufdd1";
/** A whole number. */
export const NUMBER = "\ufdd2";

const HOLE = /[\ufdd0-\ufdd2]/;
const HOLES = /[\ufdd0-\ufdd2]/g;
const WILD = /[\ufdd0\ufdd1]/;

export function isKnown(text: string): boolean {
  return !HOLE.test(text);
}

/** Whether the text has a hole that could be more than a number. */
export function isWild(text: string): boolean {
  return WILD.test(text);
}

/** Whether a program might take the word for an option that the line does not spell out. */
export function mayHideOption(text: string): boolean {
  return isWild(text.charAt(0)) || text.includes(MANY);
}

/** The directory part of a path, as far as it is known: `/etc/` for `/etc/$name`. */
export function knownDirectory(path: string): string {
  const known = path.split(HOLE, 1)[0] ?? "";
  return known.slice(0, known.lastIndexOf("/") + 1);
}

export function fillHoles(text: string, filler: string): string {
  return text.replace(HOLES, filler);
}
