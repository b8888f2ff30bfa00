import type { readWholeGradebook } from "@shellyard/db";
import type { MovedMark } from "@shellyard/protocol";

type Gradebook = Awaited<ReturnType<typeof readWholeGradebook>>;

/** Adding the same marks in another order can differ in the last digit. */
const rounded = (mark: number | null = null): number | null =>
  mark === null ? null : Number(mark.toFixed(9));

/** Each student's total that differs between two gradebooks. */
export function movedMarks(before: Gradebook, after: Gradebook): MovedMark[] {
  const titles = new Map(
    [...before.assignments, ...after.assignments].map(({ id, title }) => [id, title]),
  );
  return [...titles].flatMap(([id, assignment]) => {
    const [old, now] = [totalsIn(before, id), totalsIn(after, id)];
    return before.students
      .map(({ login, name }) => ({
        assignment,
        student: login,
        name,
        before: rounded(old.get(login)),
        after: rounded(now.get(login)),
      }))
      .filter((total) => total.before !== total.after);
  });
}

function totalsIn(book: Gradebook, assignmentId: string): Map<string, number | null | undefined> {
  const column = book.assignments.findIndex(({ id }) => id === assignmentId);
  return new Map(book.students.map(({ login, assignments }) => [login, assignments[column]?.mark]));
}
