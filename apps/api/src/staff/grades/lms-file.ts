import { type Db, type GradedStudent, listSections, readWholeGradebook } from "@shellyard/db";
import type { GradedAssignment, SectionFilter } from "@shellyard/protocol";
import { readLmsFile } from "@shellyard/roster";

type LmsFile = Awaited<ReturnType<typeof readLmsFile<GradedStudent>>>;

/**
 * Ties the rows of an LMS's file to the whole class, so that none goes to a namesake. With a
 * section, only its students' rows are then left to fill.
 */
export async function openLmsFile(
  db: Db,
  courseId: string,
  base64: string,
  { sectionId }: SectionFilter,
): Promise<{ assignments: GradedAssignment[]; students: GradedStudent[]; file: LmsFile }> {
  const { assignments, students } = await readWholeGradebook(db, courseId);
  const file = await readLmsFile(Buffer.from(base64, "base64"), students);
  if (!sectionId) return { assignments, students, file };
  const section = (await listSections(db, courseId)).find(({ id }) => id === sectionId);
  const logins = new Set(section?.students);
  const matches = file.matches.filter(
    (match) => "student" in match && logins.has(match.student.login),
  );
  return { assignments, students, file: { ...file, matches } };
}
