import type { LmsPreview } from "@shellyard/protocol";
import type { Layout } from "../people/layout.ts";
import { tidy } from "../people/text.ts";
import { unreadable } from "../sheet/sheet.ts";

/** A gradebook from its header down. Every row is as long as the header. */
export type Table = string[][];
type GradeColumn = Omit<LmsPreview["columns"][number], "column">;

/** How one LMS writes a gradebook, and what it takes back. */
export interface Dialect {
  lms: LmsPreview["lms"];
  recognises(headings: string[]): boolean;
  /** Undefined if the column takes no grades. */
  gradeColumn(heading: string, at: number, table: Table): GradeColumn | undefined;
  /** Adds an empty last column, and says where. Missing if the LMS cannot take a new one from a file. */
  addColumn?(table: Table, title: string, points: number): number;
  /** The last changes before the file is written. */
  finish?(table: Table, layout: Layout): Table;
  /** What it reads, where that is not everything. The first is the fallback. */
  separators?: string[];
  utf8Only?: true;
}

const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade|Status)/g;
const END_OF_LINE = /^end-of-line indicator$/i;
const isPointsRow = ([first]: string[]): boolean => /points possible/i.test(first ?? "");

const canvas: Dialect = {
  lms: "Canvas",
  recognises: (headings) =>
    headings.includes("ID") &&
    headings.includes("Section") &&
    /^(Student|LastName)/.test(headings[0] ?? ""),
  gradeColumn(heading, at, table) {
    const title = /^(.*) \(\d+\)$/.exec(heading)?.[1];
    return title ? { title, points: readPoints(table.find(isPointsRow)?.[at]) } : undefined;
  },
  addColumn(table, title, points) {
    const width = table[0]?.length ?? 0;
    if (!table.some(isPointsRow)) {
      table.splice(1, 0, Array<string>(width).fill("").with(0, "    Points Possible"));
    }
    // Canvas drops a title that sounds like a total, and takes a closing "(12)" for an id.
    const heading = title.replace(CANVAS_TOTAL, "$1-$2").replace(/\((\d+)\)$/, "[$1]");
    return append(table, heading, (row) => (isPointsRow(row) ? String(points) : ""));
  },
  separators: [",", ";"],
  utf8Only: true,
};

const blackboard: Dialect = {
  lms: "Blackboard",
  recognises: (headings) =>
    headings.some((heading) => /\|\d+$/.test(heading)) ||
    ["Username", "Last Access", "Availability"].every((name) => headings.includes(name)),
  gradeColumn(heading) {
    const [, title, worth = ""] = /^(.*?)(?: \[([^[]*)\])? ?\|\d+$/.exec(heading) ?? [];
    const isCalculated =
      /\bup to\b/i.test(worth) || /^(weighted )?total$|^overall grade$/i.test(title ?? "");
    return title && !isCalculated
      ? { title, points: readPoints(/\d[\d.,]*/.exec(worth)?.[0]) }
      : undefined;
  },
  separators: [",", "\t"],
};

const brightspace: Dialect = {
  lms: "Brightspace",
  recognises: (headings) => headings.some((heading) => END_OF_LINE.test(heading)),
  gradeColumn(heading) {
    const title = /^(.*) Points Grade(?: <.*>)?$/.exec(heading)?.[1];
    return title
      ? { title, points: readPoints(/MaxPoints:([\d.,]+)/.exec(heading)?.[1]) }
      : undefined;
  },
  addColumn: (table, title, points) =>
    append(table, `${title} Points Grade <Numeric MaxPoints:${points}>`),
  finish(table, { columns }) {
    if (columns.studentId === undefined && columns.username === undefined) {
      throw unreadable("Brightspace matches rows by Org Defined ID or Username. Export with one.");
    }
    // It takes no names or addresses, and wants its mark at the end of every row.
    const end = table[0]?.findIndex((heading) => END_OF_LINE.test(tidy(heading)));
    const dropped = [columns.first, columns.last, columns.name, columns.email, end];
    return table.map((row, index) => [
      ...row.filter((_, at) => !dropped.includes(at)),
      index === 0 ? "End-of-Line Indicator" : "#",
    ]);
  },
  separators: [","],
  utf8Only: true,
};

/** Any other table of students. Each column that does not say who they are can take grades. */
const plain: Dialect = {
  lms: null,
  recognises: () => true,
  gradeColumn(title, at, table) {
    const worth = table.find(([first]) => /^(max(imum)? )?points$/i.test(tidy(first)));
    return title ? { title, points: readPoints(worth?.[at]) } : undefined;
  },
  addColumn: (table, title) => append(table, title),
};

/** Moodle's headings are in the site's language, and end in how the grade is shown. */
const MOODLE_POINTS = /^(.*) \((?:Real|Punkte|Brut|Reale|Reëel|Werkelijk|Rzeczywiste)\)$/i;
const MOODLE_TOTAL = /\b(total|totale|totaal|gesamt|summe)\b/i;

const moodle: Dialect = {
  ...plain,
  lms: "Moodle",
  recognises: (headings) => headings.some((heading) => MOODLE_POINTS.test(heading)),
  gradeColumn(heading) {
    const title = MOODLE_POINTS.exec(heading)?.[1];
    // An activity's heading has its kind before a colon.
    const isTotal = !heading.includes(":") && MOODLE_TOTAL.test(heading);
    return title && !isTotal ? { title, points: null } : undefined;
  },
  separators: [",", ";", "\t", ":"],
};

export function dialectOf(headings: string[]): Dialect {
  return (
    [canvas, blackboard, brightspace, moodle].find((each) => each.recognises(headings)) ?? plain
  );
}

function append(table: Table, heading: string, cell = (_row: string[]) => ""): number {
  for (const [index, row] of table.entries()) row.push(index === 0 ? heading : cell(row));
  return (table[0]?.length ?? 0) - 1;
}

/** Null unless it is plainly one number: "1,000" could be one or a thousand. */
function readPoints(cell: string | undefined): number | null {
  const text = tidy(cell);
  return (/^\d+(\.\d{1,2}|,\d{1,2})?$/.test(text) && Number(text.replace(",", "."))) || null;
}
