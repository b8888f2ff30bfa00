import type { LmsIds } from "@shellyard/protocol";
import type { Layout } from "../people/layout.ts";
import { readRow } from "../people/row.ts";
import { tidy } from "../people/text.ts";
import type { Row } from "../sheet/sheet.ts";

export interface Student {
  login: string;
  name: string;
  ids: LmsIds;
}

/** A row of the file that stands for a person, and the student that it is, or why it is none. */
export type Match<S> = { line: number; who: string } & (
  | { by: "identifier" | "name"; student: S }
  | { by: "nothing"; reason: string }
);

/** Ties rows to students by any identifier that they share, and failing that by a unique name. */
export function matchRows<S extends Student>(
  rows: Row[],
  layout: Layout,
  students: S[],
): Match<S>[] {
  const holders = index(students, ({ login, ids }) => [`login ${fold(login)}`, ...keysOf(ids)]);
  const people = rows.flatMap((row) => {
    const reading = readRow(row, layout);
    if (reading.kind === "blank") return [];
    const found = new Set(keysOf(reading.ids).flatMap((key) => holders.get(key) ?? []));
    if (reading.kind === "skipped" && found.size === 0) return [];
    const name = nameIn(row, layout);
    const who = name || Object.values(reading.ids).join(", ") || tidy(row.cells.join(" "));
    return { line: row.line, who, name, found: [...found] };
  });

  const taken = new Set(people.flatMap(({ found }) => found));
  const namesakes = index(students, ({ name }) => [nameKey(name)]);
  const rowsNamed = index(people, ({ name }) => [nameKey(name)]);
  return people.map(({ line, who, name, found }) => {
    if (found.length > 1) {
      return {
        line,
        who,
        by: "nothing",
        reason: `fits ${found.map(({ login }) => login).join(" and ")}`,
      };
    }
    if (found[0]) return { line, who, by: "identifier", student: found[0] };
    const [student, another] = namesakes.get(nameKey(name)) ?? [];
    const isUnique = name !== "" && !another && rowsNamed.get(nameKey(name))?.length === 1;
    return student && isUnique && !taken.has(student)
      ? { line, who, by: "name", student }
      : { line, who, by: "nothing", reason: "is not in this course" };
  });
}

function keysOf({ email, username, studentId, lmsId }: LmsIds): string[] {
  return [
    email && `login ${fold(email)}`,
    username && `login ${fold(username)}`,
    // A spreadsheet drops a number's leading zeros.
    studentId && /[1-9]/.test(studentId) && `number ${fold(studentId).replace(/^0+/, "")}`,
    lmsId && `lms ${lmsId}`,
  ].flatMap((key) => key || []);
}

function nameIn({ cells }: Row, { columns }: Layout): string {
  const [first, last, whole] = [columns.first, columns.last, columns.name].map((at) =>
    tidy(cells[at ?? -1]),
  );
  return (first && last ? `${first} ${last}` : whole) ?? "";
}

const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

/** The same for "Last, First" and "First Last". */
function nameKey(name: string): string {
  return fold(name)
    .replaceAll("’", "'")
    .split(/[\s,]+/)
    .sort()
    .join(" ");
}

function index<Item>(items: Item[], keys: (item: Item) => string[]): Map<string, Item[]> {
  const pairs = items.flatMap((item) => [...new Set(keys(item))].map((key) => ({ key, item })));
  const groups = Map.groupBy(pairs, ({ key }) => key);
  return new Map([...groups].map(([key, group]) => [key, group.map(({ item }) => item)]));
}
