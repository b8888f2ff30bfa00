/** A mark as a number out of 100. It is never rounded up to 100, which is kept for a full one. */
export function outOf100(mark: number): number {
  return mark < 1 ? Math.min(99.9, Math.round(mark * 1000) / 10) : 100;
}

export function showMark(mark: number | null): string {
  return mark === null ? "–" : `${outOf100(mark)}%`;
}
