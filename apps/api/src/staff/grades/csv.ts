import type { GradedStudent } from "@shellyard/db";
import type { GradedAssignment } from "@shellyard/protocol";
import { type Cell, toHundredths, writeCsv } from "@shellyard/roster";

const percent = (mark: number | null): Cell => (mark === null ? null : toHundredths(mark * 100));
const weightNote = (weight: number): string => (weight === 1 ? "" : `, weight ${weight}`);

/** A row a student: each assignment's mark, then its exercises', then the comments on them. */
export function gradebookCsv(
  assignments: GradedAssignment[],
  students: GradedStudent[],
): Uint8Array<ArrayBuffer> {
  const header = assignments.flatMap(({ title, exercises }) => [
    `${title} (%)`,
    ...exercises.map((exercise) => `${title}: ${exercise.title} (%${weightNote(exercise.weight)})`),
    `${title}: comments`,
  ]);
  const rows = students.map(({ name, login, ids, ...student }) => [
    name,
    login,
    ids.studentId,
    ...student.assignments.flatMap(({ mark, exercises }, at) => {
      const comments = exercises.flatMap(({ comment, awaitsHand }, part) =>
        [comment, awaitsHand && "Not yet marked by hand."].flatMap((text) =>
          text ? `${assignments[at]?.exercises[part]?.title}: ${text}` : [],
        ),
      );
      return [percent(mark), ...exercises.map((grade) => percent(grade.mark)), comments.join("\n")];
    }),
  ]);
  return writeCsv([["Name", "Login", "Student ID", ...header], ...rows]);
}
