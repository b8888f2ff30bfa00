import { LabError, LIMITS, type RosterStudent, type RowNote } from "@shellyard/protocol";
import { fold, tidy } from "../cells/text.ts";
import { readSheet } from "../sheet/read.ts";
import { type Row, unreadable } from "../sheet/sheet.ts";
import { asAddressList } from "./address-list.ts";
import { findLayout, type Layout } from "./layout.ts";
import { quote, readRow } from "./row.ts";
import { sectionReader } from "./sections.ts";

export interface Roster {
  /** In the file's order, each once. */
  students: RosterStudent[];
  skipped: RowNote[];
  badRows: RowNote[];
  guessedEncoding: string | null;
}

interface RosterOptions {
  encoding?: string;
  /** Reports the rows that cannot be read. Otherwise one such row refuses the file. */
  skipBadRows?: boolean;
  skipSections?: boolean;
}

const MAX_NAMED_ROWS = 5;

/** The students in a class list, a gradebook or a list of addresses. */
export async function readRoster(bytes: Uint8Array, options: RosterOptions = {}): Promise<Roster> {
  const sheet = await readSheet(bytes, options.encoding);
  const rows = asAddressList(sheet) ?? sheet.rows;
  const layout = requireLogins(rows, findLayout(rows));
  const { students, skipped, badRows } = readRows(rows, layout, options);

  if (badRows.length > 0 && (!options.skipBadRows || students.length === 0)) {
    throw unreadable(describe(badRows));
  }
  if (students.length === 0) throw noStudents();
  const { format } = sheet;
  const guessedEncoding = format.kind === "text" && format.guessed ? format.encoding : null;
  return { students, skipped, badRows, guessedEncoding };
}

function readRows(
  rows: Row[],
  layout: Layout,
  { skipSections }: RosterOptions,
): Omit<Roster, "guessedEncoding"> {
  const body = rows.slice((layout.header ?? -1) + 1);
  const header = rows[layout.header ?? -1]?.cells ?? [];
  const sectionsOf = skipSections ? undefined : sectionReader(header, body);
  const students = new Map<string, RosterStudent>();
  const byNumberAndName = new Map<string, RosterStudent>();
  const notes = { skipped: [] as RowNote[], bad: [] as RowNote[] };
  for (const row of body) {
    const reading = readRow(row, layout);
    if (reading.kind === "blank") continue;
    if (reading.kind !== "student") {
      notes[reading.kind].push({ line: reading.line, reason: reading.reason });
      continue;
    }
    const { kind: _kind, ...student } = reading;
    if (sectionsOf) student.sections = sectionsOf(row);
    const key = numberAndName(student);
    const earlier = students.get(student.login) ?? byNumberAndName.get(key);
    if (key && !earlier) byNumberAndName.set(key, student);
    if (earlier) {
      requireSamePerson(earlier, student);
      earlier.name ??= student.name;
      earlier.surname ??= student.surname;
      earlier.ids = { ...student.ids, ...earlier.ids };
      earlier.sections &&= [...new Set([...earlier.sections, ...(student.sections ?? [])])];
      notes.skipped.push({ line: student.line, reason: `repeats line ${earlier.line}` });
    } else if (students.set(student.login, student).size > LIMITS.courseMembers) {
      const most = LIMITS.courseMembers.toLocaleString("en");
      throw new LabError("too_large", `A course holds at most ${most} people. Split the file.`);
    }
  }
  return { students: [...students.values()], skipped: notes.skipped, badRows: notes.bad };
}

function requireLogins(rows: Row[], layout: Layout): Layout {
  const { header, columns } = layout;
  if (columns.email !== undefined || columns.username !== undefined) return layout;
  const [top, ...body] = rows.slice(header).filter(({ cells }) => cells.some(tidy));
  if (!top || (header !== undefined && body.length === 0)) throw noStudents();
  const seen = top.cells.map(tidy).filter(Boolean).slice(0, 8).map(quote).join(", ");
  throw unreadable(
    "No column identifies a student: none holds e-mail addresses or user names. " +
      `Line ${top.line} has ${seen}. Add a column headed "Email" or "Username".`,
  );
}

const plainNumber = ({ ids }: RosterStudent): string | undefined =>
  ids.studentId?.replace(/^0+/, "");
const plainName = ({ name }: RosterStudent): string | undefined =>
  name?.split(" ").map(fold).sort().join("");

/**
 * A key that finds one person under two logins. It includes the name, since several people may
 * share a placeholder number.
 */
function numberAndName(student: RosterStudent): string {
  const number = plainNumber(student);
  const name = plainName(student);
  return number && name && /\d/.test(number) ? `${number} ${name}` : "";
}

/**
 * If both rows have a student number, that decides. Otherwise the names must match, however they
 * are written.
 */
function requireSamePerson(earlier: RosterStudent, later: RosterStudent): void {
  const numbers = [earlier, later].map(plainNumber);
  const names = [earlier, later].map(plainName);
  const [one, other] = numbers.every(Boolean) ? numbers : names;
  if (!one || !other || one === other) return;
  const [first, second] = [earlier, later].map(({ line, name, ids }) =>
    [`line ${line}`, name && quote(name), ids.studentId].filter(Boolean).join(", "),
  );
  throw unreadable(
    `Two different people have the same login, ${earlier.login} (${first}; ${second}). ` +
      "Give each their own.",
  );
}

function describe(badRows: RowNote[]): string {
  const named = badRows
    .slice(0, MAX_NAMED_ROWS)
    .map((row) => `On line ${row.line}, ${row.reason}.`);
  const more = badRows.length - named.length;
  if (more > 0) named.push(`${more} more cannot be read.`);
  return `${named.join(" ")} Correct or remove ${badRows.length > 1 ? "those rows" : "that row"}.`;
}

function noStudents(): LabError {
  return unreadable("This file lists no students. Check that the export included them.");
}
