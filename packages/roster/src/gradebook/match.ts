import type { LmsIds, LoginProof } from "@shellyard/protocol";
import { tidy } from "../cells/text.ts";
import type { Layout } from "../people/layout.ts";
import { readRow } from "../people/row.ts";
import type { Row } from "../sheet/sheet.ts";

export interface Student {
  login: string;
  proof: LoginProof;
  name: string;
  ids: LmsIds;
}

/** A person's row in the file, with the student that it matches or the reason that none does. */
export type Match<S> = { line: number; who: string } & (
  | { by: "identifier" | "name"; student: S }
  | { by: "nothing"; reason: string }
);

/**
 * Matches rows to students by any identifier that they share. Failing that, it guesses by a unique
 * name, or by a self-chosen login, which is as unreliable as a name.
 */
export function matchRows<S extends Student>(
  rows: Row[],
  layout: Layout,
  students: S[],
): Match<S>[] {
  const isChosen = ({ proof }: S): boolean => proof === "chosen";
  const holders = index(students, (student) => [
    ...(isChosen(student) ? [] : [loginKey(student.login)]),
    ...keysOf(student.ids),
  ]);
  const choosers = index(students.filter(isChosen), ({ login }) => [loginKey(login)]);
  const people = rows.flatMap((row) => {
    const reading = readRow(row, layout);
    if (reading.kind === "blank") return [];
    const among = (keyed: Map<string, S[]>): S[] => [
      ...new Set(keysOf(reading.ids).flatMap((key) => keyed.get(key) ?? [])),
    ];
    const found = among(holders);
    const claimants = found.length > 0 ? [] : among(choosers);
    if (reading.kind === "skipped" && found.length + claimants.length === 0) return [];
    const name = nameIn(row, layout);
    const who = name || Object.values(reading.ids).join(", ") || tidy(row.cells.join(" "));
    return { line: row.line, who, name, found, claimants };
  });

  const taken = new Set(people.flatMap(({ found, claimants }) => [...found, ...claimants]));
  const namesakes = index(students, ({ name }) => [nameKey(name)]);
  const rowsNamed = index(people, ({ name }) => [nameKey(name)]);
  const soleNamesake = (name: string): S[] => {
    const named = namesakes.get(nameKey(name)) ?? [];
    const isUnique =
      name !== "" && named.length === 1 && rowsNamed.get(nameKey(name))?.length === 1;
    return isUnique ? named.filter((student) => !taken.has(student)) : [];
  };
  return people.map(({ line, who, name, found, claimants }) => {
    const by = found.length > 0 ? "identifier" : "name";
    const fitting = by === "identifier" ? found : [...claimants, ...soleNamesake(name)];
    const [student, another] = fitting;
    if (student && !another) return { line, who, by, student };
    const logins = fitting.map(({ login }) => login).join(" and ");
    return {
      line,
      who,
      by: "nothing",
      reason: student ? `fits ${logins}` : "is not in this course",
    };
  });
}

const loginKey = (login: string): string => `login ${fold(login)}`;

function keysOf({ email, username, studentId, lmsId }: LmsIds): string[] {
  return [
    email && loginKey(email),
    username && loginKey(username),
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
