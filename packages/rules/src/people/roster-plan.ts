import type { CourseRole, LmsIds, RosterStudent, RowNote } from "@shellyard/protocol";
import { matchPeople, updatedIds } from "./roster-matching.ts";

/** A present or past member of a course. */
export interface KnownPerson {
  id: string;
  login: string;
  chosenLogin: string | null;
  setAsideFor: string | null;
  fromLms: boolean;
  name: string;
  surname: string | null;
  ids: LmsIds;
  /** Null for someone who was removed. */
  role: CourseRole | null;
  /** Whether the instructor who imports may change the name. */
  mayRename: boolean;
}

export interface PlannedRow {
  student: RosterStudent;
  /** Who this is, if the course has had them. Never an account that joined by code. */
  known?: KnownPerson;
  /** An account that joined by code as this person. */
  unproven?: KnownPerson;
  /** The identifiers that their membership will have. */
  ids: LmsIds;
}

export interface RosterPlan {
  rows: PlannedRow[];
  repeats: RowNote[];
  absent: KnownPerson[];
}

/**
 * Whether a roster may match this person. An address from an LMS is unproven, but a roster gives
 * only the role of student, which the LMS has given them already.
 */
function isVouchedFor({ login, chosenLogin, fromLms }: KnownPerson): boolean {
  return chosenLogin === null || (fromLms && login === chosenLogin);
}

/** What importing a roster would do to a course. */
export function planRoster(students: RosterStudent[], people: KnownPerson[]): RosterPlan {
  const proven = matchPeople(students, people.filter(isVouchedFor));
  const claimants = matchPeople(
    students,
    people.flatMap((person) =>
      person.chosenLogin && !isVouchedFor(person)
        ? { ...person, login: person.chosenLogin, person }
        : [],
    ),
  );

  const rows: PlannedRow[] = [];
  const repeats: RowNote[] = [];
  const listedOn = new Map<string, number>();
  for (const student of students) {
    const [known, unproven] = [proven.get(student), claimants.get(student)?.person];
    const earlier = known && listedOn.get(known.id);
    if (earlier) {
      repeats.push({ line: student.line, reason: `is the same person as line ${earlier}` });
      continue;
    }
    for (const person of [known, unproven]) if (person) listedOn.set(person.id, student.line);
    const ids = updatedIds({ ...unproven?.ids, ...known?.ids }, student.ids);
    rows.push({ student, known, unproven, ids });
  }
  // An account that was set aside may well hold a listed student's work, so it stays with them.
  const isListed = ({ id, setAsideFor }: KnownPerson): boolean =>
    listedOn.has(id) || listedOn.has(setAsideFor ?? "");
  const absent = people.filter((person) => person.role === "student" && !isListed(person));
  return { rows, repeats, absent };
}

/** The name that a row gives someone whom the course knows, if it changes anything. */
export function newName(
  { student: { name, surname }, known }: PlannedRow,
  { updateNames }: { updateNames: boolean },
): { name: string; surname: string | null } | undefined {
  if (!known?.mayRename || name === null) return undefined;
  if (name === known.name) return surname && !known.surname ? { name, surname } : undefined;
  return updateNames || known.name === known.login ? { name, surname } : undefined;
}
