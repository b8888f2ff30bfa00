/** Row numbers in short, such as `3-7,12`. Erasure and retention rows store this form. */
export function writeRanges(seqs: Iterable<number>): string {
  const ranges: { first: number; last: number }[] = [];
  for (const seq of Int32Array.from(new Set(seqs)).sort()) {
    const open = ranges.at(-1);
    if (open?.last === seq - 1) open.last = seq;
    else ranges.push({ first: seq, last: seq });
  }
  return ranges.map(({ first, last }) => (first === last ? first : `${first}-${last}`)).join(",");
}

/** The row numbers in `ranges` that are less than `below`. */
export function* readRanges(ranges: string, below: number): Generator<number> {
  for (const [, first, last = first] of ranges.matchAll(/(\d+)(?:-(\d+))?/g)) {
    for (let seq = Number(first); seq <= Number(last) && seq < below; seq++) yield seq;
  }
}

/** Such as `row 4` or `rows 3-7, 12`, for a sentence. */
export function nameRows(seqs: Iterable<number>): string {
  const ranges = writeRanges(seqs);
  return /\D/.test(ranges) ? `rows ${ranges.replaceAll(",", ", ")}` : `row ${ranges}`;
}
