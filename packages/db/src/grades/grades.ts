import { markThatCounts } from "@shellyard/rules";
import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import { listMarks, type Mark, type MarkScope } from "../assignments/marks.ts";
import type { Db } from "../connection.ts";
import { when } from "../lists.ts";
import { assignments } from "../schema/assignments.ts";
import { gradeOverrides } from "../schema/grades.ts";

/** A mark with the staff's last word: `mark` is the override, where there is one. */
export interface Grade extends Mark {
  earned: number | null;
  override: number | null;
  comment: string;
}

export function gradeKey(of: Pick<Mark, "userId" | "assignmentId" | "exercise">): string {
  return `${of.userId} ${of.assignmentId} ${of.exercise}`;
}

export async function listGrades(db: Db, scope: MarkScope): Promise<Grade[]> {
  const [marks, overrides] = await Promise.all([
    listMarks(db, scope),
    db
      .select(getTableColumns(gradeOverrides))
      .from(gradeOverrides)
      .innerJoin(assignments, eq(assignments.id, gradeOverrides.assignmentId))
      .where(
        and(
          eq(assignments.courseId, scope.courseId),
          when(scope.userId, (id) => eq(gradeOverrides.userId, id)),
          when(scope.userIds, (ids) => inArray(gradeOverrides.userId, ids)),
        ),
      ),
  ]);
  const said = new Map(overrides.map((row) => [gradeKey(row), row]));
  return marks.map((row) => {
    const { mark: override = null, comment = "" } = said.get(gradeKey(row)) ?? {};
    return {
      ...row,
      mark: markThatCounts(row.mark, override),
      earned: row.mark,
      override,
      comment,
    };
  });
}
