import { asc, desc, eq, getTableColumns, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { exerciseJobs, exerciseVersions } from "../../schema/exercises.ts";
import { sections } from "../../schema/sections.ts";
import { listSectionTimes, storeSectionTimes } from "../deadlines/section-times.ts";
import { copyRubrics } from "./copy-rubrics.ts";

/**
 * Gives a new course another's exercises, assignments and sections, and nothing of any student's.
 * Every assignment becomes a draft, which keeps its times, to be shifted to the new term.
 */
export async function copyAssignments(tx: Db, fromId: string, toId: string): Promise<void> {
  // Of each exercise: the newest version that is proven, and the newest that is not.
  const { slug, number, proven } = exerciseVersions;
  const isProven = sql`${proven} is true`;
  const versions = await tx
    .selectDistinctOn([slug, isProven], getTableColumns(exerciseVersions))
    .from(exerciseVersions)
    .where(eq(exerciseVersions.courseId, fromId))
    .orderBy(slug, isProven, desc(number));
  for (const { id: _id, ...version } of versions) {
    const copy = tx.insert(exerciseVersions).values({ ...version, courseId: toId });
    const { id } = only(await copy.returning({ id: exerciseVersions.id }));
    if (version.proven === null)
      await tx.insert(exerciseJobs).values({ kind: "verify", versionId: id });
  }

  const sectionCopies = await copySections(tx, fromId, toId);
  const originals = await tx
    .select()
    .from(assignments)
    .where(eq(assignments.courseId, fromId))
    .orderBy(asc(assignments.position));
  for (const { id, position: _position, ...original } of originals) {
    const times = { opensAt: null, plannedOpensAt: original.opensAt ?? original.plannedOpensAt };
    const copy = only(
      await tx
        .insert(assignments)
        .values({ ...original, ...times, courseId: toId })
        .returning(),
    );
    const parts = await tx
      .select()
      .from(assignedExercises)
      .where(eq(assignedExercises.assignmentId, id));
    await tx
      .insert(assignedExercises)
      .values(parts.map((part) => ({ ...part, assignmentId: copy.id })));
    await copyRubrics(tx, id, copy.id);
    const ofSections = (await listSectionTimes(tx, fromId, id)).flatMap((own) => {
      const sectionId = sectionCopies.get(own.sectionId);
      return sectionId ? { ...own, sectionId } : [];
    });
    await storeSectionTimes(tx, copy.id, ofSections);
  }
}

/** Returns the id of each section's copy. */
async function copySections(tx: Db, fromId: string, toId: string): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  const originals = await tx.select().from(sections).where(eq(sections.courseId, fromId));
  for (const { id, ...section } of originals) {
    const copy = tx.insert(sections).values({ ...section, courseId: toId });
    copies.set(id, only(await copy.returning()).id);
  }
  return copies;
}
