/** An override stands over whatever was earned, even one of 0. */
export function markThatCounts(earned: number | null, override: number | null): number | null {
  return override ?? earned;
}

/** The mean of an assignment's marks. An exercise with none counts as 0, once any other has one. */
export function assignmentTotal(marks: (number | null)[]): number | null {
  if (marks.every((mark) => mark === null)) return null;
  return marks.reduce<number>((sum, mark) => sum + (mark ?? 0), 0) / marks.length;
}
