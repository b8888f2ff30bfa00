import { tidy } from "../cells/text.ts";

const EXCUSED = /^(ex|excused|exempt(ed)?)$/i;

/** Moodle writes a dash where there is no grade. */
export function isEmpty(cell: string): boolean {
  return /^[-–—]?$/.test(tidy(cell));
}

/**
 * What happens to a gradebook's cell, given its student's points, if any. A zero for missing work
 * goes only into an empty cell, and an excused cell is never overwritten.
 */
export function cellOutcome(
  cell: string,
  points: number | null,
  zeroForMissing: boolean,
): "filled" | "kept" | "excused" {
  if (isEmpty(cell)) return points !== null || zeroForMissing ? "filled" : "kept";
  if (points === null) return "kept";
  if (EXCUSED.test(tidy(cell))) return "excused";
  return Number(tidy(cell).replace(",", ".")) === points ? "kept" : "filled";
}
