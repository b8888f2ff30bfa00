/** A mark as a number out of 100. It is never rounded up to 100, which is kept for a full one. */
function outOf100(mark: number): number {
  return mark < 1 ? Math.min(99.9, Math.round(mark * 1000) / 10) : 100;
}

export function showMark(mark: number | null): string {
  return mark === null ? "–" : `${outOf100(mark)}%`;
}

/** The one LMS column that has this title, perhaps after a kind, as in "Assignment: Lab 1". */
export function columnTitled<Column extends { title: string }>(
  title: string,
  columns: Column[],
): Column | undefined {
  const fold = (text: string): string =>
    text
      .toLowerCase()
      .replace(/[\s\p{P}]+/gu, " ")
      .trim();
  const [match, another] = columns.filter((each) =>
    [each.title, each.title.replace(/^[^:\d]*:/, "")].map(fold).includes(fold(title)),
  );
  return another ? undefined : match;
}
