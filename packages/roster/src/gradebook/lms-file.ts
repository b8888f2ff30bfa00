import type { LmsPreview } from "@shellyard/protocol";
import { tidy } from "../cells/text.ts";
import { findLayout, type Layout } from "../people/layout.ts";
import { readSheet } from "../sheet/read.ts";
import { MAX_CELLS, type Row, type Sheet, tooBig, unreadable } from "../sheet/sheet.ts";
import { type Dialect, dialectOf, type Table } from "./dialects.ts";
import { type Match, matchRows, type Student } from "./match.ts";

const MAX_HEADING_CHARS = 1_000;

/** An instructor's own gradebook file, with its rows tied to the course's students. */
export interface LmsFile<S> {
  format: Sheet["format"];
  dialect: Dialect;
  layout: Layout;
  /** From the header down, without blank rows, and all of one length. */
  rows: Row[];
  matches: Match<S>[];
  preview: LmsPreview;
}

export async function readLmsFile<S extends Student>(
  bytes: Uint8Array,
  students: S[],
): Promise<LmsFile<S>> {
  const { rows: all, format } = await readSheet(bytes);
  const layout = findLayout(all);
  const { email, username, studentId, lmsId } = layout.columns;
  if (layout.header === undefined || (email ?? username ?? studentId ?? lmsId) === undefined) {
    throw unreadable(
      "This file has no students under a heading such as Email, Username or Student ID. Export the gradebook from your LMS, and choose that file.",
    );
  }
  const rows = paddedRows(all.slice(layout.header));
  const table: Table = rows.map(({ cells }) => cells);
  const headings = (table[0] ?? []).map((cell) =>
    tidy(cell.slice(0, MAX_HEADING_CHARS)).normalize("NFKC"),
  );
  const dialect = dialectOf(headings);
  const matches = matchRows(rows.slice(1), layout, students);

  const identity = Object.values(layout.columns);
  const present = new Set(
    matches.flatMap((match) => (match.by === "nothing" ? [] : [match.student])),
  );
  const preview: LmsPreview = {
    lms: dialect.lms,
    columns: headings.flatMap((heading, column) => {
      const found = !identity.includes(column) && dialect.gradeColumn(heading, column, table);
      return found ? { column, ...found } : [];
    }),
    canAddColumns: dialect.addColumn !== undefined,
    matched: matches.filter(({ by }) => by === "identifier").length,
    byName: matches.flatMap(({ line, who, ...match }) =>
      match.by === "name" ? { line, who, login: match.student.login } : [],
    ),
    unmatched: matches.flatMap(({ line, who, ...match }) =>
      match.by === "nothing" ? { line, who, reason: match.reason } : [],
    ),
    absent: students.filter((student) => !present.has(student)).map(({ login }) => login),
  };
  return { format, dialect, layout, rows, matches, preview };
}

/** An LMS wants no blank rows, and the same number of cells in each of the others. */
function paddedRows(given: Row[]): Row[] {
  const used = ({ cells }: Row): number => cells.findLastIndex((cell) => tidy(cell) !== "") + 1;
  const rows = given.filter((row) => used(row) > 0);
  const width = rows[0] ? used(rows[0]) : 0;
  if (width * rows.length > MAX_CELLS) throw tooBig();
  const long = rows.find((row) => used(row) > width);
  if (long) {
    throw unreadable(`Line ${long.line} has more cells than the header. Export the file again.`);
  }
  return rows.map(({ line, cells }) => ({
    line,
    cells: Array.from({ length: width }, (_, at) => cells[at] ?? ""),
  }));
}
