import { combineMarks, type Earned, markThatCounts } from "@shellyard/rules";
import { and, eq, getTableColumns, inArray } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { assignments } from "../../schema/assignments.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { type HandMark, listHandMarks } from "./hand-marks.ts";
import { listMarks, type Mark, type MarkScope } from "./marks.ts";

/** A mark after any hand marking and override: `mark` is the override, where there is one. */
export interface Grade extends Mark, Earned {
  /** What the checks alone give. */
  checks: number | null;
  /** The checks and the hand mark together. */
  earned: number | null;
  override: number | null;
  comment: string;
  /** Whether `hand` is one that the student cannot see yet. */
  unreleased: boolean;
  hasFeedback: boolean;
}

const NO_RESULT = {
  mark: null,
  score: null,
  checks: null,
  hand: null,
  earned: null,
  override: null,
  comment: "",
  bestAttempt: null,
  bestAttemptAt: null,
  passed: false,
  late: false,
  hasFeedback: false,
  awaitsHand: false,
  collected: false,
} satisfies Partial<Grade>;

export function gradeKey(of: Pick<Mark, "userId" | "assignmentId" | "exercise">): string {
  return `${of.userId} ${of.assignmentId} ${of.exercise}`;
}

/** For staff: these hold hand marks that are not released. */
export function listGrades(db: Db, scope: MarkScope): Promise<Grade[]> {
  return gradesWith(db, scope, () => true);
}

/** For whatever reaches a student or an LMS. It has no held result, and no undrawn exercise. */
export async function listReleasedGrades(db: Db, scope: MarkScope): Promise<Grade[]> {
  const grades = await listGradesOnceReleased(db, scope);
  return grades
    .filter(({ drawn }) => drawn)
    .map((grade) => (grade.held ? { ...grade, ...NO_RESULT } : grade));
}

/** What students see once results are not held: a hand mark that is not released has no effect. */
export function listGradesOnceReleased(db: Db, scope: MarkScope): Promise<Grade[]> {
  return gradesWith(db, scope, ({ released }) => released);
}

async function gradesWith(
  db: Db,
  scope: MarkScope,
  counts: (handMark: HandMark) => boolean,
): Promise<Grade[]> {
  const [marks, handMarks, overrides] = await Promise.all([
    listMarks(db, scope),
    listHandMarks(db, scope),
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
  const byHand = new Map(handMarks.map((row) => [gradeKey(row), row]));
  return marks.map((row) => {
    const { mark: override = null, comment = "" } = said.get(gradeKey(row)) ?? {};
    const found = byHand.get(gradeKey(row));
    const earned = found
      ? combineMarks(row.mark, counts(found) ? found.given : null, found.part, found.terms)
      : { mark: row.mark, hand: null, awaitsHand: false };
    return {
      ...row,
      mark: markThatCounts(earned.mark, override),
      checks: row.mark,
      hand: earned.hand,
      awaitsHand: earned.awaitsHand && override === null,
      unreleased: earned.hand !== null && !found?.released,
      hasFeedback: Boolean(found?.given && found.released),
      earned: earned.mark,
      // A mark that staff have set counts, as for a student who sat the exam on paper.
      drawn: row.drawn || override !== null,
      override,
      comment,
    };
  });
}
