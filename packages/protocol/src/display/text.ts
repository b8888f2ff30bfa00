import { WORKSPACE } from "../shared/constants.ts";

/** A path as the prompt shows it, with `~` for the workspace. */
export function shortPath(path: string): string {
  const inside = path === WORKSPACE || path.startsWith(`${WORKSPACE}/`);
  return inside ? `~${path.slice(WORKSPACE.length)}` : path;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Control characters other than tab and newline, and the marks that hide or reorder text. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;

/** Spells out what would not show, so that a command or a name reads as what it really is. */
export function revealInvisible(text: string): string {
  return text.replace(
    INVISIBLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
