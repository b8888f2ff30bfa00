/** An override stands over whatever was earned, even one of 0. */
export function markThatCounts(earned: number | null, override: number | null): number | null {
  return override ?? earned;
}

/**
 * The weighted mean of an assignment's marks. An exercise with none counts as 0, once any other has
 * one. An exercise that weighs nothing, such as a reading, plays no part.
 */
export function assignmentTotal(parts: { mark: number | null; weight: number }[]): number | null {
  const counted = parts.filter(({ weight }) => weight > 0);
  if (counted.every(({ mark }) => mark === null)) return null;
  const earned = counted.reduce((sum, { mark, weight }) => sum + (mark ?? 0) * weight, 0);
  return earned / counted.reduce((sum, { weight }) => sum + weight, 0);
}
