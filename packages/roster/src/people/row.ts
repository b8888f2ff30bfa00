import { LIMITS, type LmsIds, type RosterStudent, type RowNote } from "@shellyard/protocol";
import { readHeading } from "../cells/headings.ts";
import { bareId, isAddress, isUsername, type Name, readName, tidy } from "../cells/text.ts";
import type { Row } from "../sheet/sheet.ts";
import type { Layout } from "./layout.ts";
import { isNotEnrolled } from "./status.ts";

export type RowReading =
  | { kind: "blank" }
  | ({ kind: "student" } & RosterStudent)
  | ({ kind: "skipped" | "bad"; ids: LmsIds } & RowNote);

const ID_FIELDS = ["email", "username", "studentId", "lmsId"] as const;
const MAX_ID_CHARS = 320;
/** What gradebooks call their rows of dates, maximums and totals. */
const LABEL =
  /^(points( possible)?|max(imum)?( points)?|(due )?date|(grand )?totals?|sum|count|(class |overall )?average|mean|median|summe|gesamt|(gesamt)?mittelwert|durchschnitt|moyenne|promedio|datum|punkte|mögliche punkte|points possibles|fecha|puntos( posibles)?):?$/i;
/** A comment, a code fence or a ruled line. */
const REMARK = /^(#|\/\/)\s|^```|^[^\p{L}\p{N}]+$/u;
/** The users that Canvas, Blackboard and Brightspace make for a teacher to see a course with. */
const PREVIEW_LOGIN = /^[\da-f]{40}$|_previewuser$|^demo\.student\b/i;
const PREVIEW_NAME = /^(test student|zzdemo zzstudent)$/i;
const STAFF_ROLE =
  /teacher|instructor|professor|assistant|designer|observer|grader|manager|trainer|dozent|profesor|^ta(enrollment)?$/i;

/** What one row under the header is: a student, something else, or a mistake. */
export function readRow({ line, cells }: Row, { columns }: Layout): RowReading {
  const filled = cells.map(tidy).filter(Boolean);
  const [opening] = filled;
  if (opening === undefined) return { kind: "blank" };

  const cell = (field: keyof typeof columns): string => tidy(cells[columns[field] ?? -1]);
  const ids: LmsIds = Object.fromEntries(
    ID_FIELDS.map((field) => [field, bareId(cell(field))]).filter(([, value]) => value),
  );
  const { name, surname } = nameOf(
    cell("first"),
    cell("last"),
    cell("name") || displayName(cell("email")),
  );
  const given = ids.email ?? ids.username;
  const skipped = (reason: string): RowReading => ({ kind: "skipped", line, reason, ids });
  const bad = (reason: string): RowReading => ({ kind: "bad", line, reason, ids });
  const hasAddress = filled.some((text) => text.includes("@"));

  const repeats = (field: "email" | "username"): boolean =>
    readHeading(cell(field))?.field === field;
  if (!hasAddress && (repeats("email") || repeats("username"))) return skipped("the header again");
  const labels = [cell("name"), cell("last"), cell("first"), opening];
  const isLabel = given
    ? !name && LABEL.test(given)
    : labels.some((text) => LABEL.test(text)) || filled.includes("(read only)");
  const isComment = REMARK.test(opening) && filled.length === 1;
  if (isLabel || isComment || (!name && !hasAddress && Object.keys(ids).length === 0)) {
    return skipped("not a student");
  }
  const unlisted = !ids.studentId && !ids.email && PREVIEW_NAME.test(name);
  if (unlisted || PREVIEW_LOGIN.test(ids.username ?? "")) return skipped("the LMS's test student");
  if (STAFF_ROLE.test(cell("role"))) return skipped(`has the role ${quote(cell("role"))}`);
  if (isNotEnrolled(cell("status"))) return skipped(`has the status ${quote(cell("status"))}`);

  if (!given || !(ids.email ? isAddress(given) : isUsername(given))) {
    // A title or a footer, such as "Printed on 3 May": a phrase by itself, and unlike a name.
    const isRemark =
      filled.length === 1 && !hasAddress && / /.test(opening) && /[\d:]/.test(opening);
    if (isRemark) return skipped("not a student");
    if (!given) return bad(`${quote(name || opening)} has no e-mail address or user name`);
    return bad(`${quote(given)} is not ${ids.email ? "an e-mail address" : "a user name"}`);
  }
  if (Math.max(name.length, surname?.length ?? 0) > LIMITS.nameChars) {
    return bad(`the name is over ${LIMITS.nameChars} characters`);
  }
  if (Object.values(ids).some((id) => id.length > MAX_ID_CHARS)) {
    return bad(`an identifier is over ${MAX_ID_CHARS} characters`);
  }
  if (swallowsRows(cells)) return bad("a quotation mark is left open, and takes in the next row");
  return { kind: "student", line, login: given.toLowerCase(), name: name || null, surname, ids };
}

function nameOf(first: string, last: string, whole: string): Name {
  if (first && last) return { name: `${first} ${last}`, surname: last };
  const read = readName(whole);
  return { name: read.name || first || last, surname: last || read.surname };
}

/** The name in `Name <address>`. */
function displayName(cell: string): string {
  return (
    cell
      .match(/^([^<@]*)</)?.[1]
      ?.trim()
      .replace(/^["'](.*)["']$/, "$1") ?? ""
  );
}

/** A cell with an address at the end of one of its lines, as when a stray quote joins rows. */
function swallowsRows(cells: string[]): boolean {
  return cells.some((cell) => /[,;\t][^\s,;@]{1,64}@[^\r\n]{1,500}[\r\n]/.test(cell));
}

export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60).toWellFormed()}…` : text}"`;
}
