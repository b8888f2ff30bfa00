import { countHeadings, type Field, readHeading } from "../cells/headings.ts";
import { bareId, fold, isAddress, isUsername, tidy } from "../cells/text.ts";
import { type Row, unreadable } from "../sheet/sheet.ts";

type Columns = Partial<Record<Field, number>>;

export interface Layout {
  /** The header's place among the rows, if there is one. The students come after it. */
  header: number | undefined;
  columns: Columns;
}

const MAX_TITLE_ROWS = 50;
const SAMPLE_ROWS = 200;
const MAX_COLUMNS = 1_000;
/** Headings over addresses that are not the students' own. */
const OTHER_PEOPLE =
  /parent|guardian|advis[eo]r|teacher|instructor|lecturer|tutor|supervisor|mentor|grader|marker|emergency|partner/;
/** These mean a whole name, unless a column beside them holds the other half. */
const FIRST_OR_WHOLE = /^(nombre|nome)$/;
const LAST_OR_WHOLE = /^(name|nom|naam)$/;

/** Finds the header, under any title rows, and which column holds what. */
export function findLayout(rows: Row[]): Layout {
  const header = findHeader(rows);
  const headings = header === undefined ? [] : (rows[header]?.cells ?? []);
  const body = rows
    .slice((header ?? -1) + 1)
    .filter(hasText)
    .slice(0, SAMPLE_ROWS);
  const columns = namedColumns(headings, body);
  columns.email ??= addressColumn(headings, body, columns.username);
  if (columns.name === columns.email) columns.name = undefined;
  return { header, columns: header === undefined ? guessColumns(body, columns.email) : columns };
}

const hasText = ({ cells }: Row): boolean => cells.some((cell) => tidy(cell) !== "");
const holdsAddress = (cell: string | undefined): boolean => isAddress(bareId(cell));

/** The row that names the most fields. A title such as "Instructor e-mail, a@b.edu" is not one. */
function findHeader(rows: Row[]): number | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const scores = top.map(({ cells }) => (cells.some(holdsAddress) ? 0 : countHeadings(cells)));
  const best = Math.max(0, ...scores);
  const header = scores.indexOf(best);
  // A row far down a list of addresses is no header either, even if a name in it, such as Mel,
  // reads like a heading.
  const above = top.slice(0, header).filter(({ cells }) => cells.some(holdsAddress));
  if (best > 1 || (best === 1 && above.length < 2)) return header;

  // Headings in a language that is not known: a full row of words just above the first address.
  const first = top.findIndex(({ cells }) => cells.some(holdsAddress));
  const column = top[first]?.cells.findIndex(holdsAddress) ?? 0;
  const previous = top.slice(0, Math.max(0, first)).findLastIndex(hasText);
  const heading = tidy(top[previous]?.cells[column]);
  return heading && !/@|\.\w/.test(heading) ? previous : undefined;
}

/** Each field's best column, among those with anything in them. */
function namedColumns(headings: string[], body: Row[]): Columns {
  const found = headings
    .slice(0, MAX_COLUMNS)
    .flatMap((cell, at) => {
      const heading = readHeading(cell);
      return heading && body.some(({ cells }) => tidy(cells[at])) ? { ...heading, at } : [];
    })
    .sort((a, b) => a.rank - b.rank);
  const columns: Columns = {};
  for (const { field, at } of found) columns[field] ??= at;

  const whole = fold(headings[columns.name ?? -1] ?? "");
  if (columns.last !== undefined && FIRST_OR_WHOLE.test(whole)) columns.first ??= columns.name;
  if (columns.first !== undefined && LAST_OR_WHOLE.test(whole)) {
    const holdsBoth = ({ cells }: Row): boolean =>
      tidy(cells[columns.name ?? -1]).includes(tidy(cells[columns.first ?? -1]));
    if (!body.every(holdsBoth)) columns.last ??= columns.name;
  }
  return columns;
}

/** The column in which most rows have an address, whatever it is called. */
function addressColumn(headings: string[], body: Row[], username?: number): number | undefined {
  const found = places(body).filter((at) => {
    const addresses = body.map(({ cells }) => cells[at]).filter(holdsAddress);
    const filled = body.filter(({ cells }) => tidy(cells[at]));
    const theirOwn = !OTHER_PEOPLE.test(fold(headings[at] ?? ""));
    return theirOwn && addresses.length > 0 && addresses.length * 2 >= filled.length;
  });
  if (username !== undefined && found.includes(username)) return undefined;
  if (found.length < 2) return found[0];
  const which = found
    .map((at) => (headings[at] ? `"${tidy(headings[at])}"` : at + 1))
    .join(" and ");
  throw unreadable(`Columns ${which} each hold addresses. Head the students' own "Email".`);
}

/** With no header: words beside the addresses are names, and a lone column may be user names. */
function guessColumns(body: Row[], email: number | undefined): Columns {
  if (email === undefined) {
    const isLogin = (text: string): boolean =>
      isUsername(text) && /\p{L}/u.test(text) && !/^\p{Lu}\P{N}*$/u.test(text);
    const logins = body.filter(({ cells }) => isLogin(bareId(cells.join(" "))));
    return logins.length * 2 > body.length ? { username: 0 } : {};
  }
  const students = body.filter(({ cells }) => holdsAddress(cells[email]));
  const words = places(students).filter((at) => {
    const values = students.map(({ cells }) => tidy(cells[at])).filter(Boolean);
    const varied = new Set(values).size * 2 > values.length;
    return varied && values.every((value) => /\p{L}/u.test(value) && !/[\d@]/.test(value));
  });
  const [first, last] = words;
  return last === undefined ? { email, name: first } : { email, first, last };
}

function places(rows: Row[]): number[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => at);
}
