import type { GradedStudent } from "@shellyard/db";
import { type GradedAssignment, LabError, type LmsFill } from "@shellyard/protocol";
import type { Fill } from "@shellyard/roster";

/** Finds the assignment or the exercise whose marks a column is to get. */
export function resolveFill(
  assignments: GradedAssignment[],
  { assignmentId, exercise, column, points }: LmsFill["fills"][number],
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
