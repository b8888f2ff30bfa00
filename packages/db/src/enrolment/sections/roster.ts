// A roster decides who is in the sections that came from rosters. It changes no other section.
import { LIMITS, plural, type RosterReport, type RosterStudent } from "@shellyard/protocol";
import { sectionKey } from "@shellyard/rules";
import { eq } from "drizzle-orm";
import type { CourseAction } from "../../audit/course-action.ts";
import { endSessions } from "../../people/courses/end-sessions.ts";
import type { Db } from "../../postgres/connection.ts";
import { sections } from "../../schema/sections.ts";
import {
  type Comparison,
  compareRoster,
  enrolRoster,
  type ImportOptions,
} from "../members/rosters.ts";
import {
  applyMoves,
  auditMoves,
  changeSections,
  type Dated,
  effectsOf,
  type Moved,
} from "./moves.ts";
import { listPeople, moveOf } from "./people.ts";
import { auditSections, type Section, sectionsOf, tooManySections } from "./sections.ts";

type Report = Comparison & Pick<RosterReport, "sections">;

/** What importing a roster would do. */
export async function previewRoster(
  db: Db,
  by: CourseAction,
  listed: RosterStudent[],
): Promise<Report> {
  const comparison = await compareRoster(db, by, listed);
  const { added, moved } = await changeSections(db, { ...by, dryRun: true }, (tx, dated) =>
    followRoster(tx, by.courseId, dated, comparison),
  );
  return { ...comparison, sections: { added, ...effectsOf(moved) } };
}

/** Enrols a roster, whole or not at all. Returns how things stood before, and the sessions that it stopped. */
export async function importRoster(
  db: Db,
  by: CourseAction,
  listed: RosterStudent[],
  options: ImportOptions,
): Promise<Report & { stopped: string[] }> {
  const { leaving, ...report } = await changeSections(
    db,
    { ...by, dryRun: false },
    async (tx, dated) => {
      const { before, leaving } = await enrolRoster(tx, by, listed, options);
      const { added, moved } = await followRoster(tx, by.courseId, dated, before);
      const names = added.map((name) => `"${name}"`).join(", ");
      if (names)
        await auditSections(tx, by, `A roster added ${plural(added.length, "section")}: ${names}.`);
      await auditMoves(tx, by, moved);
      return { ...before, leaving, sections: { added, ...effectsOf(moved) } };
    },
  );
  return { ...report, stopped: await endSessions(db, by.courseId, leaving) };
}

/** Returns the new sections' names, and the moves of those who were in the course before. */
async function followRoster(
  tx: Db,
  courseId: string,
  dated: Dated,
  { students }: Comparison,
): Promise<{ added: string[]; moved: Moved[] }> {
  const names = students.flatMap((student) => student.sections ?? []);
  if (names.length === 0) return { added: [], moved: [] };
  const added = await provideSections(tx, courseId, names);
  const all = await sectionsOf(tx, courseId);
  const find = finderAmong(all);
  const byHand = new Set(all.filter(({ rosterName }) => !rosterName).map(({ id }) => id));
  const people = await listPeople(tx, courseId);
  const planned = students.flatMap(({ login, knownAs, sections: listedIn = [] }) => {
    const person = people.get(knownAs ?? login);
    if (person?.role !== "student") return [];
    const wanted = new Set(listedIn.flatMap((name) => find(name)?.id ?? []));
    return moveOf(person, wanted.union(person.sectionIds.intersection(byHand)), all);
  });
  const members = new Set(
    students.flatMap(({ standing, login, knownAs }) =>
      standing === "member" ? (knownAs ?? login) : [],
    ),
  );
  const moved = await applyMoves(tx, courseId, dated, planned);
  return {
    added,
    moved: moved.filter(({ person, marks }) => members.has(person.login) || marks.length > 0),
  };
}

/** Adds the sections that the course lacks, and returns their names. */
async function provideSections(tx: Db, courseId: string, names: string[]): Promise<string[]> {
  const existing = await sectionsOf(tx, courseId);
  const find = finderAmong(existing);
  const distinct = [...Map.groupBy(names, sectionKey).values()].flatMap(([first]) => first ?? []);
  const added = distinct.filter((name) => !find(name));
  if (existing.length + added.length > LIMITS.courseSections) {
    throw tooManySections("Import this file without its sections.");
  }
  for (const rosterName of distinct) {
    const found = find(rosterName);
    if (!found) await tx.insert(sections).values({ courseId, name: rosterName, rosterName });
    else if (!found.rosterName)
      await tx.update(sections).set({ rosterName }).where(eq(sections.id, found.id));
  }
  return added;
}

/** What a roster called a section before counts for more than what staff call one now. */
function finderAmong(all: Section[]): (name: string) => Section | undefined {
  const byKey = new Map(all.map((section) => [sectionKey(section.name), section]));
  for (const section of all) {
    if (section.rosterName) byKey.set(sectionKey(section.rosterName), section);
  }
  return (name) => byKey.get(sectionKey(name));
}
