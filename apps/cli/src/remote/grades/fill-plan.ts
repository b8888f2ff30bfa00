import { columnTitled, type LmsFill, type LmsPreview } from "@shellyard/protocol";
import { pick } from "../api/pick.ts";
import type { FillFlags } from "./command.ts";

const NEW_COLUMN_POINTS = 100;

type Assignment = { id: string; title: string };
type Columns = LmsPreview["columns"];

/** Where one assignment's marks go. Without points, it cannot be filled in yet. */
export interface PlannedFill extends Omit<LmsFill["fills"][number], "points"> {
  assignment: string;
  columnTitle: string | null;
  points: number | null;
}

export function planFills(
  assignments: Assignment[],
  columns: Columns,
  flags: Pick<FillFlags, "column" | "points">,
): PlannedFill[] {
  const pairs =
    flags.column?.map((pair) => readPair(pair, assignments, columns)) ??
    assignments.flatMap((assignment) => {
      const column = columnTitled(assignment.title, columns);
      return column ? { assignment, column } : [];
    });
  return pairs.map(({ assignment, column }) => ({
    assignmentId: assignment.id,
    assignment: assignment.title,
    column: column?.column ?? null,
    columnTitle: column?.title ?? null,
    // A column's own points win: the LMS would read any others wrongly.
    points: column
      ? ((column.points || flags.points) ?? null)
      : (flags.points ?? NEW_COLUMN_POINTS),
  }));
}

function readPair(
  pair: string,
  assignments: Assignment[],
  columns: Columns,
): { assignment: Assignment; column?: Columns[number] } {
  const [, given, place] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (!given || !place) throw new Error(`--column takes ASSIGNMENT=COLUMN, and not "${pair}".`);
  const assignment = pick("assignment", assignments, given);
  if (place.trim() === "new") return { assignment };
  // Columns are numbered from 1.
  const numbered = columns.map((column) => ({ ...column, id: String(column.column + 1) }));
  // A number must match exactly, or "3" could fill "Quiz 3" in place of column 3.
  const exact = /^\s*\d+\s*$/.test(place);
  return { assignment, column: pick("grade column", numbered, place, { exact }) };
}
