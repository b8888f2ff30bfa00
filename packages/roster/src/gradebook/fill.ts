import type { LmsChanges, LmsFill } from "@shellyard/protocol";
import { type TextFormat, unreadable } from "../sheet/sheet.ts";
import { writeCsv } from "../sheet/write.ts";
import { cellOutcome, isEmpty } from "./cell-outcome.ts";
import type { Table } from "./dialects.ts";
import type { LmsFile } from "./lms-file.ts";

const CELLS_LISTED = 10_000;

/** One column to write. */
export interface Fill<S> extends Pick<LmsFill["fills"][number], "column" | "points"> {
  /** The heading, if the column is a new one. */
  title: string;
  /** From 0 to 1, or null for none. */
  markOf(student: S): number | null;
}

type Options = Pick<LmsFill, "zeroForMissing" | "matchNames">;
type Cells = LmsChanges["changes"];

/** The file again with the marks in it. A cell that gets no mark keeps what it held. */
export function fillLmsFile<S>(
  file: LmsFile<S>,
  fills: Fill<S>[],
  options: Options,
): Uint8Array<ArrayBuffer> {
  const { table } = fillTable(file, fills, options);
  return writeCsv(file.dialect.finish?.(table, file.layout) ?? table, formatFor(file));
}

/** The cells that `fillLmsFile` would change. Those that would lose something come first. */
export function previewFill<S>(file: LmsFile<S>, fills: Fill<S>[], options: Options): LmsChanges {
  const { changes, excused } = fillTable(file, fills, options);
  const wasEmpty = ({ from }: Cells[number]): number => Number(isEmpty(from));
  return {
    changed: changes.length,
    changes: changes.toSorted((a, b) => wasEmpty(a) - wasEmpty(b)).slice(0, CELLS_LISTED),
    excused: excused.slice(0, CELLS_LISTED),
  };
}

function fillTable<S>(
  file: LmsFile<S>,
  fills: Fill<S>[],
  { zeroForMissing, matchNames }: Options,
): { table: Table; changes: Cells; excused: Cells } {
  const copies = new Map(file.rows.map(({ line, cells }) => [line, [...cells]]));
  const table = [...copies.values()];
  const students = file.matches.flatMap((match) =>
    match.by === "identifier" || (match.by === "name" && matchNames) ? match : [],
  );
  if (students.length === 0) throw unreadable(whyNobody(file));

  const point = usesDecimalComma(file) ? "," : ".";
  const filled = new Set<number>();
  const changes: Cells = [];
  const excused: Cells = [];
  for (const fill of fills) {
    const at = columnFor(file, table, fill);
    if (filled.has(at)) throw unreadable(`"${table[0]?.[at]}" is chosen twice. Choose it once.`);
    filled.add(at);
    const column = file.preview.columns.find((each) => each.column === at)?.title ?? fill.title;
    for (const { line, who, student } of students) {
      const cells = copies.get(line) ?? [];
      const from = cells[at] ?? "";
      const mark = fill.markOf(student);
      const points = mark === null ? null : toHundredths(mark * fill.points);
      const outcome = cellOutcome(from, points, zeroForMissing);
      const cell = { line, who, column, from, to: String(points ?? 0).replace(".", point) };
      if (outcome === "excused") excused.push(cell);
      if (outcome !== "filled") continue;
      changes.push(cell);
      cells[at] = cell.to;
    }
  }
  return { table, changes, excused };
}

function whyNobody<S>({ preview }: LmsFile<S>): string {
  if (preview.byName.length === 0) {
    return "No row of this file is a student of this course. Is it another course's?";
  }
  return (
    "The rows of this file match only names, or logins that were typed in with a join code. " +
    "Look them over and ask for them to be filled, or confirm who those students are."
  );
}

/** Rounds halves up, even where floating-point error has left one slightly below a half. */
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

/** Keeps the uploaded file's format, as far as the LMS accepts it. */
function formatFor<S>({ format, dialect }: LmsFile<S>): Partial<TextFormat> {
  if (format.kind === "xlsx") return {};
  const { separators = [format.separator], utf8Only } = dialect;
  const separator = separators.includes(format.separator) ? format.separator : separators[0];
  // An old code page may have no place for the letters of a new heading.
  const keepsEncoding = format.encoding === "utf-8" || !(utf8Only || format.guessed);
  return { ...format, separator, ...(!keepsEncoding && { encoding: "utf-8", bom: true }) };
}
