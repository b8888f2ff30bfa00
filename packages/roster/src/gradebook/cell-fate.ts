import { tidy } from "../cells/text.ts";

const EXCUSED = /^(ex|excused|exempt(ed)?)$/i;

/** Moodle writes a dash where there is no grade. */
export function isEmpty(cell: string): boolean {
  return /^[-–—]?$/.test(tidy(cell));
}

/**
 * What becomes of a gradebook's cell, given the points that its student has, if any. A zero for
 * missing work goes only where nobody has written anything, and no mark undoes an excusal.
 */
export function cellFate(
  cell: string,
  points: number | null,
  zeroForMissing: boolean,
): "filled" | "kept" | "excused" {
  if (isEmpty(cell)) return points !== null || zeroForMissing ? "filled" : "kept";
  if (points === null) return "kept";
  if (EXCUSED.test(tidy(cell))) return "excused";
  return Number(tidy(cell).replace(",", ".")) === points ? "kept" : "filled";
}
