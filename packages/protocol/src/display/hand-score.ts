interface Scale {
  /** What a full hand mark is worth. */
  points: number;
  startsFull: boolean;
  items: { id: string; points: number }[];
}

/**
 * The total of a hand mark, from 0 to the rubric's points. Pages use it to show the total before
 * saving.
 */
export function handPoints(
  rubric: Scale,
  given: { itemIds: string[]; adjustment: number },
): number {
  const sum = rubric.items
    .filter(({ id }) => given.itemIds.includes(id))
    .reduce((total, { points }) => total + points, given.adjustment);
  // Rounded, so that ten items of 0.1 come to exactly 1.
  const points = Math.round((sum + (rubric.startsFull ? rubric.points : 0)) * 1e6) / 1e6;
  return Math.min(rubric.points, Math.max(0, points));
}
