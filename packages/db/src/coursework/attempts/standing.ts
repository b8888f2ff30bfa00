import type { MarkedResult } from "@shellyard/protocol";
import { applyLateRule } from "@shellyard/rules";
import { eq, inArray } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignments, attempts, extensions } from "../../schema/assignments.ts";
import { courses } from "../../schema/courses.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { gradeKey, listGradesOnceReleased } from "../grades/grades.ts";
import { lateTermColumns } from "../grades/marks.ts";

/** What an attempt is worth today, and the mark that its student has for the exercise. */
export interface Standing
  extends Pick<MarkedResult, "daysLate" | "credit" | "mark" | "overridden" | "byHand"> {
  /** Whether that mark is this attempt's. */
  counts: boolean;
}

/** By id, for attempts at one assignment. A try-out outside any assignment has none. */
export async function readStandings(db: Db, attemptIds: number[]): Promise<Map<number, Standing>> {
  const rows = await db
    .select({
      id: attempts.id,
      number: attempts.number,
      at: attempts.at,
      score: attempts.score,
      userId: workspaces.userId,
      exercise: workspaces.exercise,
      courseId: assignments.courseId,
      assignmentId: assignments.id,
      ...lateTermColumns(workspaces.userId),
    })
    .from(attempts)
    .innerJoin(workspaces, eq(workspaces.id, attempts.workspaceId))
    .innerJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .innerJoin(courses, eq(courses.id, assignments.courseId))
    .leftJoin(extensions, extensionOf(workspaces.userId))
    .where(inArray(attempts.id, attemptIds));
  if (!rows[0]) return new Map();

  const { courseId, assignmentId } = rows[0];
  const userIds = [...new Set(rows.map(({ userId }) => userId))];
  const grades = await listGradesOnceReleased(db, { courseId, assignmentId, userIds });
  const byKey = new Map(grades.map((grade) => [gradeKey(grade), grade]));
  return new Map(
    rows.map((row): [number, Standing] => {
      // Staff, drafts and exercises that were taken out are in no gradebook.
      const grade = byKey.get(gradeKey({ ...row, exercise: row.exercise ?? "" }));
      if (grade?.weight === 0) return [row.id, { counts: false }];
      const overridden = grade && grade.override !== null;
      const counts = !overridden && grade?.bestAttempt === row.number;
      const byHand = grade?.awaitsHand ? "awaited" : grade?.hand === null ? undefined : "given";
      const marked = grade && ({ mark: grade.mark ?? undefined, overridden, byHand } as const);
      return [row.id, { ...applyLateRule(row, row), ...marked, counts }];
    }),
  );
}
