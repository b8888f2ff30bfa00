import { eastAsianWidth } from "get-east-asian-width";

type Width = 0 | 1 | 2;

/** The part of an xterm terminal that says how wide characters are. */
interface Widths {
  activeVersion: string;
  register(provider: {
    version: string;
    wcwidth(codePoint: number): Width;
    charProperties(codePoint: number, preceding: number): number;
  }): void;
}

const FIRST_COMBINING = 0x300;
/** Accents, joiners and the like, and the vowels and finals of a Korean syllable in parts. */
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{DI}\u1160-\u11ff\ud7b0-\ud7fb]/u;
/** Of those, the ones that take a cell all the same, such as the Arabic signs before a number. */
const VISIBLE_CONTROLS =
  /[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\ufff9-\ufffb\u{110bd}\u{110cd}\u{13430}-\u{1343f}]/u;
/** The C library makes these wide, whatever Unicode says. */
const ALSO_WIDE = /[\u115f\u3248-\u324f]/u;

/** How many cells a character takes, as the sandbox's C library tells bash, nano and vim. */
export function cellWidth(codePoint: number): Width {
  if (codePoint < FIRST_COMBINING) return 1;
  const character = String.fromCodePoint(codePoint);
  if (ALSO_WIDE.test(character)) return 2;
  if (NO_WIDTH.test(character) && !VISIBLE_CONTROLS.test(character)) return 0;
  return eastAsianWidth(codePoint);
}

/**
 * Has xterm count cells as the shell does, or editing a line would erase the wrong ones. Its own
 * table takes an emoji for one cell. Its add-ons lack the newer emoji, or join them into clusters,
 * which bash does not.
 */
export function matchShellWidths(widths: Widths): void {
  const version = "shell";
  widths.register({ version, wcwidth: cellWidth, charProperties });
  widths.activeVersion = version;
}

/** xterm packs a cell's width above one bit, which says that a character joins the cell before. */
function charProperties(codePoint: number, preceding: number): number {
  const width = cellWidth(codePoint);
  const widthBefore = (preceding >> 1) & 0b11;
  return width === 0 && widthBefore > 0 ? (widthBefore << 1) | 1 : width << 1;
}
