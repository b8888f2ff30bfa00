import type { LmsPreview } from "@shellyard/protocol";
import { fold, tidy } from "../cells/text.ts";
import type { Layout } from "../people/layout.ts";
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
  /** The separators that the LMS accepts, if it does not accept all. The first is the fallback. */
  separators?: string[];
  utf8Only?: true;
}

const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade|Status)/g;
/** Canvas finds these by their place and spelling. */
const CANVAS_IDENTITY = [
  "Student",
  "LastName",
  "FirstName",
  "ID",
  "SIS User ID",
  "SIS Login ID",
  "Integration ID",
  "Root Account",
  "Section",
];
const END_OF_LINE = "End-of-Line Indicator";

/** Where a cell with these words is, in any case and spacing. */
const placeOf = (words: string, cells: string[] = []): number =>
  cells.findIndex((cell) => fold(cell) === fold(words));
const hasAll = (cells: string[], ...all: string[]): boolean =>
  all.every((words) => placeOf(words, cells) >= 0);
const isPointsRow = (row: string[]): boolean => hasAll(row, "Points Possible");

const canvas: Dialect = {
  lms: "Canvas",
  recognises: (headings) =>
    hasAll(headings, "ID", "Section") &&
    (hasAll(headings, "Student") || hasAll(headings, "SIS Login ID")),
  gradeColumn(heading, at, table) {
    const title = /^(.*?) ?\(\d+\)$/.exec(heading)?.[1];
    return title ? { title, points: readPoints(table.find(isPointsRow)?.[at]) } : undefined;
  },
  addColumn(table, title, points) {
    if (!table.some(isPointsRow)) {
      const [header = []] = table;
      const first = Math.max(0, placeOf("Student", header));
      table.splice(
        1,
        0,
        header.map((_, at) => (at === first ? "    Points Possible" : "")),
      );
    }
    // Canvas drops a title that sounds like a total, and takes a closing "(12)" for an id.
    const heading = title.replace(CANVAS_TOTAL, "$1-$2").replace(/\((\d+)\)$/, "[$1]");
    return append(table, heading, (row) => (isPointsRow(row) ? String(points) : ""));
  },
  finish([header = [], ...rows]) {
    const names = CANVAS_IDENTITY.filter((name) => hasAll(header, name));
    if (names[0] === "ID")
      throw unreadable("Canvas needs the Student column. Export the file again.");
    const places = names.map((name) => placeOf(name, header));
    const rest = (row: string[]): string[] => row.filter((_, at) => !places.includes(at));
    const ordered = rows.map((row) => [...places.map((at) => row[at] ?? ""), ...rest(row)]);
    return [[...names, ...rest(header)], ...ordered];
  },
  separators: [",", ";"],
  utf8Only: true,
};

const blackboard: Dialect = {
  lms: "Blackboard",
  recognises: (headings) =>
    headings.some((heading) => /\|\d+$/.test(heading)) ||
    hasAll(headings, "Username", "Last Access", "Availability"),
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
  recognises: (headings) => hasAll(headings, END_OF_LINE),
  gradeColumn(heading) {
    const title = /^(.*) Points Grade(?: ?<.*>)?$/i.exec(heading)?.[1];
    return title
      ? { title, points: readPoints(/MaxPoints:([\d.,]+)/i.exec(heading)?.[1]) }
      : undefined;
  },
  addColumn: (table, title, points) =>
    append(table, `${title} Points Grade <Numeric MaxPoints:${points}>`),
  finish(table, { columns }) {
    if (columns.studentId === undefined && columns.username === undefined) {
      throw unreadable("Brightspace matches rows by Org Defined ID or Username. Export with one.");
    }
    // Brightspace takes no name or e-mail columns, and needs its end-of-line marker on every row.
    const end = placeOf(END_OF_LINE, table[0]);
    const dropped = [columns.first, columns.last, columns.name, columns.email, end];
    return table.map((row, index) => [
      ...row.filter((_, at) => !dropped.includes(at)),
      index === 0 ? END_OF_LINE : "#",
    ]);
  },
  separators: [","],
  utf8Only: true,
};

/** Any other table of students. Every column that does not identify them can take grades. */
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
  const text = tidy(cell).normalize("NFKC");
  return (/^\d+(\.\d{1,2}|,\d{1,2})?$/.test(text) && Number(text.replace(",", "."))) || null;
}
