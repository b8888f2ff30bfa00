import type { LmsIds } from "@shellyard/protocol";

/** Someone as a roster or the course describes them. */
export interface Person {
  login: string;
  name: string | null;
  ids: LmsIds;
}

interface Identifier {
  keysOf(person: Person): (string | undefined)[];
  /** Whether two people who share a key are one. */
  settles(one: Person, other: Person): boolean;
}

/** A column headed "ID" may only count the rows of a sheet. */
const ROW_NUMBER = /^\d{1,3}$/;

/** The strongest comes first. */
const IDENTIFIERS: Identifier[] = [
  { keysOf: ({ login }) => [login], settles: () => true },
  { keysOf: ({ ids }) => [numberKey(ids.studentId)], settles: () => true },
  {
    keysOf: ({ login, ids }) => [login, ids.email, ids.username].map((each) => each?.toLowerCase()),
    settles: numbersAgree,
  },
  {
    // One file's "ID" may be what another file calls the student number.
    keysOf: ({ ids }) => [numberKey(ids.lmsId), numberKey(ids.studentId)],
    settles: (one, other) =>
      numbersAgree(one, other) &&
      ([one, other].some(({ ids }) => ROW_NUMBER.test(ids.lmsId ?? ""))
        ? haveSameName(one, other)
        : mayShareName(one, other)),
  },
];

/**
 * Finds who each row of a roster is, among the people that a course knows. An identifier that two
 * rows or two people share says nothing, as it may be a placeholder. A name alone never matches.
 */
export function matchPeople<Row extends Person, Known extends Person>(
  rows: Row[],
  known: Known[],
): Map<Row, Known> {
  const matches = new Map<Row, Known>();
  // The file may correct someone's number, and give the old one to the person whose it is.
  const corrected = new Map<Known, Row>();
  for (const { keysOf, settles } of IDENTIFIERS) {
    const holders = soleHolders(known, keysOf);
    for (const [key, row] of soleHolders(rows, keysOf)) {
      const holder = holders.get(key);
      if (!holder || matches.has(row) || !settles(row, holder)) continue;
      if (!numbersAgree(row, corrected.get(holder) ?? row)) continue;
      matches.set(row, holder);
      if (!numbersAgree(row, holder)) corrected.set(holder, row);
    }
  }
  return matches;
}

/** A person's identifiers after a new roster. A number keeps the zeros that a spreadsheet dropped. */
export function updatedIds(before: LmsIds, given: LmsIds): LmsIds {
  const { studentId } = before;
  const lostZeros = given.studentId && studentId?.replace(/^0+/, "") === given.studentId;
  return { ...before, ...given, ...(lostZeros && { studentId }) };
}

function soleHolders<Holder extends Person>(
  people: Holder[],
  keysOf: Identifier["keysOf"],
): Map<string, Holder> {
  const holders = new Map<string, Holder>();
  const shared = new Set<string>();
  for (const person of people) {
    for (const key of new Set(keysOf(person))) {
      if (key && holders.has(key)) shared.add(key);
      else if (key) holders.set(key, person);
    }
  }
  for (const key of shared) holders.delete(key);
  return holders;
}

/** Spreadsheets drop leading zeros, and systems differ in dashes. "0" and "TBD" are no numbers. */
function numberKey(number = ""): string | undefined {
  return /[1-9]/.test(number)
    ? number.toLowerCase().replace(/[\s-]/g, "").replace(/^0+/, "")
    : undefined;
}

function numbersAgree(one: Person, other: Person): boolean {
  const [first, second] = [one, other].map(({ ids }) => numberKey(ids.studentId));
  return !first || !second || first === second;
}

function wordsOfName({ name, login }: Person): Set<string> {
  const plain = name === login ? "" : name?.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return new Set(plain?.match(/[\p{L}\p{N}]+/gu));
}

function haveSameName(one: Person, other: Person): boolean {
  const words = wordsOfName(one);
  return words.size > 0 && words.symmetricDifference(wordsOfName(other)).size === 0;
}

function mayShareName(one: Person, other: Person): boolean {
  const [first, second] = [wordsOfName(one), wordsOfName(other)];
  return first.size === 0 || second.size === 0 || !first.isDisjointFrom(second);
}
