import type { LmsFill } from "@shellyard/protocol";
import { type TextFormat, unreadable } from "../sheet/sheet.ts";
import { writeCsv } from "../sheet/write.ts";
import type { Table } from "./dialects.ts";
import type { LmsFile } from "./lms-file.ts";

/** One column to write. */
export interface Fill<S> extends Pick<LmsFill["fills"][number], "column" | "points"> {
  /** The heading, if the column is a new one. */
  title: string;
  /** From 0 to 1, or null for none. */
  markOf(student: S): number | null;
}

/** The file again with the marks in it. A cell that gets no mark keeps what it held. */
export function fillLmsFile<S>(
  file: LmsFile<S>,
  fills: Fill<S>[],
  { zeroForMissing, matchNames }: Pick<LmsFill, "zeroForMissing" | "matchNames">,
): Uint8Array<ArrayBuffer> {
  const copies = new Map(file.rows.map(({ line, cells }) => [line, [...cells]]));
  const table = [...copies.values()];
  const students = file.matches.flatMap((match) =>
    match.by === "identifier" || (match.by === "name" && matchNames) ? match : [],
  );
  if (students.length === 0) {
    throw unreadable("No row of this file is a student of this course. Is it another course's?");
  }

  const point = usesDecimalComma(file) ? "," : ".";
  const filled = new Set<number>();
  for (const fill of fills) {
    const at = columnFor(file, table, fill);
    if (filled.has(at)) throw unreadable(`"${table[0]?.[at]}" is chosen twice. Choose it once.`);
    filled.add(at);
    for (const { line, student } of students) {
      const mark = fill.markOf(student) ?? (zeroForMissing ? 0 : null);
      if (mark === null) continue;
      copies.get(line)?.splice(at, 1, String(toHundredths(mark * fill.points)).replace(".", point));
    }
  }
  return writeCsv(file.dialect.finish?.(table, file.layout) ?? table, formatFor(file));
}

/** Halves round up, also where floating point has left one a hair short. */
export function toHundredths(value: number): number {
  return Math.round(Number((value * 100).toPrecision(12))) / 100;
}

function columnFor<S>({ dialect, preview }: LmsFile<S>, table: Table, fill: Fill<S>): number {
  const { column, title, points } = fill;
  if (column !== null) {
    if (preview.columns.some((each) => each.column === column)) return column;
    throw unreadable(`Column ${column} of this file does not take grades.`);
  }
  if (!dialect.addColumn) {
    const advice = `Create "${title}" there, and download the file again.`;
    throw unreadable(`${dialect.lms} would make a new column text worth no points. ${advice}`);
  }
  const taken = new Set([...preview.columns.map((each) => each.title), ...(table[0] ?? [])]);
  let heading = title;
  for (let copy = 2; taken.has(heading); copy++) heading = `${title} ${copy}`;
  return dialect.addColumn(table, heading, points);
}

function usesDecimalComma<S>({ rows, preview }: LmsFile<S>): boolean {
  return rows.some(({ cells }) =>
    preview.columns.some(({ column }) => /^\d+,\d{1,2}$/.test(cells[column]?.trim() ?? "")),
  );
}

/** As the file came, wherever the LMS reads that. */
function formatFor<S>({ format, dialect }: LmsFile<S>): Partial<TextFormat> {
  if (format.kind === "xlsx") return {};
  const { separators = [format.separator], utf8Only } = dialect;
  const separator = separators.includes(format.separator) ? format.separator : separators[0];
  // An old code page may have no place for the letters of a new heading.
  const keepsEncoding = format.encoding === "utf-8" || !(utf8Only || format.guessed);
  return { ...format, separator, ...(!keepsEncoding && { encoding: "utf-8", bom: true }) };
}
