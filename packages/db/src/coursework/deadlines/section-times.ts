import { type AssignmentChange, LabError } from "@shellyard/protocol";
import { isDueBeforeOpening, momentOf } from "@shellyard/rules";
import { and, asc, eq, getTableColumns } from "drizzle-orm";
import { timeZoneOf } from "../../people/courses/course-time.ts";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import type { assignments } from "../../schema/assignments.ts";
import { sections, sectionTimes } from "../../schema/sections.ts";

type Assignment = Pick<typeof assignments.$inferSelect, "id" | "courseId" | "opensAt" | "dueAt">;
export type SectionTimes = typeof sectionTimes.$inferSelect & { name: string };

export function listSectionTimes(
  db: Db,
  courseId: string,
  assignmentId?: string,
): Promise<SectionTimes[]> {
  return db
    .select({ ...getTableColumns(sectionTimes), name: sections.name })
    .from(sectionTimes)
    .innerJoin(sections, eq(sections.id, sectionTimes.sectionId))
    .where(
      and(
        eq(sections.courseId, courseId),
        when(assignmentId, (id) => eq(sectionTimes.assignmentId, id)),
      ),
    )
    .orderBy(asc(sections.name));
}

/**
 * Stores any times that are given, and checks all against the class's as `assignment` has them.
 * Says in words what differs. The caller must then update the deadlines.
 */
export async function changeSectionTimes(
  tx: Db,
  assignment: Assignment,
  given: AssignmentChange["sectionTimes"],
): Promise<string> {
  const before = await listSectionTimes(tx, assignment.courseId, assignment.id);
  const after = given ? await resolve(tx, assignment, given) : before;
  const wrong = after.find((times) => isDueBeforeOpening(times, assignment));
  if (wrong) {
    const fault = `For the section "${wrong.name}", the due time must come after the opening time.`;
    throw new LabError("invalid", fault);
  }
  const [had, has] = [new Set(before.map(describe)), new Set(after.map(describe))];
  const dropped = before.filter(({ name }) => !after.some((times) => times.name === name));
  const changes = [
    ...has.difference(had),
    ...dropped.map(({ name }) => `Section "${name}" has the class's times.`),
  ];
  if (changes.length > 0) await storeSectionTimes(tx, assignment.id, after);
  return changes.join(" ");
}

export async function storeSectionTimes(
  tx: Db,
  assignmentId: string,
  all: Pick<SectionTimes, "sectionId" | "opensAt" | "dueAt">[],
): Promise<void> {
  await tx.delete(sectionTimes).where(eq(sectionTimes.assignmentId, assignmentId));
  if (all.length === 0) return;
  await tx.insert(sectionTimes).values(all.map((times) => ({ ...times, assignmentId })));
}

async function resolve(
  tx: Db,
  { id: assignmentId, courseId }: Assignment,
  given: NonNullable<AssignmentChange["sectionTimes"]>,
): Promise<SectionTimes[]> {
  const timeZone = await timeZoneOf(tx, courseId);
  const moment = (time: string | null): Date | null => (time ? momentOf(time, timeZone) : null);
  const known = await tx.select().from(sections).where(eq(sections.courseId, courseId));
  return given.flatMap(({ sectionId, opensAt, dueAt }) => {
    const name = known.find(({ id }) => id === sectionId)?.name;
    if (!name) throw new LabError("not_found", "This course has no such section.");
    if (!opensAt && !dueAt) return [];
    return { assignmentId, sectionId, name, opensAt: moment(opensAt), dueAt: moment(dueAt) };
  });
}

function describe({ name, opensAt, dueAt }: SectionTimes): string {
  const time = (at: Date | null): string => (at ? `at ${at.toISOString()}` : "with the class");
  return `Section "${name}" opens ${time(opensAt)} and is due ${time(dueAt)}.`;
}
