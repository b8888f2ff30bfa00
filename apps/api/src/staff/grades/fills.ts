import type { GradedStudent } from "@shellyard/db";
import { type GradedAssignment, LabError, type LmsFill } from "@shellyard/protocol";
import type { Fill } from "@shellyard/roster";

type Wanted = LmsFill["fills"][number];

/** An LMS shows its marks to students, so a file for one must hold none that they may not see. */
export function requireReleased(
  assignments: GradedAssignment[],
  students: GradedStudent[],
  { assignmentId, exercise }: Wanted,
): void {
  const at = assignments.findIndex(({ id }) => id === assignmentId.toLowerCase());
  const { title, exercises = [] } = assignments[at] ?? {};
  for (const [part, { slug, title: name }] of exercises.entries()) {
    if (slug !== (exercise ?? slug)) continue;
    const grades = students.flatMap((student) => student.assignments[at]?.exercises[part] ?? []);
    const refuse = (fault: string): LabError =>
      new LabError("conflict", `${fault} Release them first, or the LMS would show them.`);
    if (grades.some(({ held }) => held)) throw refuse(`The results of "${title}" are held.`);
    if (grades.some(({ unreleased, override }) => unreleased && override === null)) {
      throw refuse(`The hand marks for "${name}" in "${title}" are not released.`);
    }
  }
}

/** Finds the assignment or the exercise whose marks a column is to get. */
export function resolveFill(
  assignments: GradedAssignment[],
  { assignmentId, exercise, column, points }: Wanted,
): Fill<GradedStudent> {
  const at = assignments.findIndex(({ id }) => id === assignmentId.toLowerCase());
  const assignment = assignments[at];
  if (!assignment) throw new LabError("not_found", "This course has no such assignment to grade.");
  if (exercise === undefined) {
    const markOf = (student: GradedStudent) => student.assignments[at]?.mark ?? null;
    return { column, points, title: assignment.title, markOf };
  }

  const part = assignment.exercises.findIndex(({ slug }) => slug === exercise);
  if (part < 0) {
    throw new LabError("not_found", `"${assignment.title}" has no exercise "${exercise}".`);
  }
  return {
    column,
    points,
    title: `${assignment.title}: ${assignment.exercises[part]?.title}`,
    markOf: (student) => student.assignments[at]?.exercises[part]?.mark ?? null,
  };
}
