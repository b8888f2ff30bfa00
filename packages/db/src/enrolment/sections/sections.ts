import { LabError, LIMITS, type SectionView } from "@shellyard/protocol";
import { sectionKey } from "@shellyard/rules";
import { and, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { lockCoursework } from "../../coursework/exercises/authorship.ts";
import { orderOfPeople } from "../../people/accounts/people-lists.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { sectionMembers, sections } from "../../schema/sections.ts";

export type Section = typeof sections.$inferSelect;

/** "Lab 2" comes before "Lab 10". */
const byName = new Intl.Collator("en", { numeric: true });

export function sectionsOf(db: Db, courseId: string): Promise<Section[]> {
  return db.select().from(sections).where(eq(sections.courseId, courseId));
}

/** With the people who are in the course now. */
export async function listSections(db: Db, courseId: string): Promise<SectionView[]> {
  const [all, people] = await Promise.all([
    sectionsOf(db, courseId),
    db
      .select({ sectionId: sectionMembers.sectionId, login: users.login, role: memberships.role })
      .from(memberships)
      .innerJoin(users, eq(users.id, memberships.userId))
      .innerJoin(sectionMembers, eq(sectionMembers.userId, users.id))
      .where(eq(memberships.courseId, courseId))
      .orderBy(orderOfPeople("surname")),
  ]);
  const bySection = Map.groupBy(people, ({ sectionId }) => sectionId);
  return all
    .sort((a, b) => byName.compare(a.name, b.name))
    .map(({ id, name, rosterName }) => {
      const members = bySection.get(id) ?? [];
      const students = members.flatMap(({ login, role }) => (role === "student" ? login : []));
      const staff = members.flatMap(({ login, role }) => (role === "student" ? [] : login));
      return { id, name, rosterName, students, staff };
    });
}

export async function requireSection(db: Db, courseId: string, id: string): Promise<Section> {
  const [section] = await db
    .select()
    .from(sections)
    .where(and(eq(sections.courseId, courseId), eq(sections.id, id)));
  if (!section) throw noSuchSection();
  return section;
}

export function noSuchSection(): LabError {
  return new LabError("not_found", "This course has no such section.");
}

export function createSection(db: Db, by: CourseAction, name: string): Promise<SectionView> {
  return db.transaction(async (tx) => {
    await lockCoursework(tx, by.courseId);
    const others = await sectionsOf(tx, by.courseId);
    requireFreeName(name, others);
    if (others.length >= LIMITS.courseSections) throw tooManySections("Delete one first.");
    const added = tx.insert(sections).values({ courseId: by.courseId, name });
    const { id } = only(await added.returning());
    await auditSections(tx, by, `Added the section "${name}".`);
    return { id, name, rosterName: null, students: [], staff: [] };
  });
}

export function renameSection(db: Db, by: CourseAction, id: string, name: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockCoursework(tx, by.courseId);
    const section = await requireSection(tx, by.courseId, id);
    if (section.name === name) return;
    const others = (await sectionsOf(tx, by.courseId)).filter((other) => other.id !== section.id);
    requireFreeName(name, others);
    await tx.update(sections).set({ name }).where(eq(sections.id, id));
    await auditSections(tx, by, `Renamed the section "${section.name}" to "${name}".`);
  });
}

export function tooManySections(advice: string): LabError {
  return new LabError("conflict", `A course can have ${LIMITS.courseSections} sections. ${advice}`);
}

export function auditSections(tx: Db, by: CourseAction, reason: string): Promise<void> {
  return appendAudit(tx, { ...by, kind: "staff", rule: "sections", reason });
}

function requireFreeName(name: string, others: Section[]): void {
  const namesake = others.find((other) => sectionKey(other.name) === sectionKey(name));
  if (!namesake) return;
  throw new LabError("conflict", `There is a section "${namesake.name}". Choose another name.`);
}
