import {
  type AssignmentView,
  columnTitled,
  type LmsFill,
  type LmsPreview,
} from "@shellyard/protocol";

/** Marks that can go in a column: a whole assignment's, or one exercise's. */
export interface Source extends Pick<LmsFill["fills"][number], "assignmentId" | "exercise"> {
  key: string;
  title: string;
}

/** Where a source goes. `column` is a column's number, `new`, or empty for nowhere. */
export interface Destination {
  column: string;
  points: string;
}

type Assignment = Pick<AssignmentView, "id" | "title"> & {
  exercises: { slug: string; title: string }[];
};

export function sourcesOf(assignments: Assignment[], byExercise: boolean): Source[] {
  return assignments.flatMap(({ id, title, exercises }): Source[] =>
    byExercise
      ? exercises.map((each) => ({
          key: `${id} ${each.slug}`,
          assignmentId: id,
          exercise: each.slug,
          title: `${title}: ${each.title}`,
        }))
      : [{ key: id, assignmentId: id, title }],
  );
}

/** Takes the column's points from the file. If it has none, the instructor must type them. */
export function destinationAt(column: string, columns: LmsPreview["columns"]): Destination {
  const found = columns.find((each) => String(each.column) === column);
  return { column, points: String(found?.points ?? (column === "new" ? 100 : "")) };
}

export function suggestDestination({ title }: Source, columns: LmsPreview["columns"]): Destination {
  return destinationAt(String(columnTitled(title, columns)?.column ?? ""), columns);
}
