import stringWidth from "string-width";
import type { JsonFlag } from "../shared/flags.ts";
import { paint, printJson, remark } from "./output.ts";

/**
 * A longer cell shifts the rest of its own row, and does not widen the column. Nothing is cut off.
 */
const WIDEST_COLUMN = 48;

export type Column<Row> = [heading: string, cell: (row: Row) => string | number | null];

/** Prints a list: as a JSON line a row for a program, and as a table for a person. */
export function printList<Row>(
  { json }: JsonFlag,
  rows: Row[],
  { columns, empty }: { columns: Column<Row>[]; empty: string },
): void {
  if (json) for (const row of rows) printJson(row);
  else if (rows.length === 0) remark(empty);
  else process.stdout.write(drawTable(rows, columns));
}

export function drawTable<Row>(rows: Row[], columns: Column<Row>[]): string {
  const lines = [
    columns.map(([heading]) => paint(oneLine(heading), "bold")),
    ...rows.map((row) => columns.map(([, cell]) => paint(oneLine(String(cell(row) ?? ""))))),
  ];
  const widthOf = (cell = ""): number => Math.min(stringWidth(cell), WIDEST_COLUMN);
  const widths = columns.map((_, at) =>
    lines.reduce((widest, cells) => Math.max(widest, widthOf(cells[at])), 0),
  );
  const pad = (cell: string, at: number): string =>
    cell + " ".repeat((widths[at] ?? 0) - widthOf(cell));
  return lines.map((cells) => `${cells.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** So that a cell cannot pass for another row. */
function oneLine(text: string): string {
  return text.replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}
