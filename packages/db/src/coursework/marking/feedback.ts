import { type FeedbackView, handPoints, LabError, LIMITS } from "@shellyard/protocol";
import { and, eq, isNotNull, isNull, not, type SQL } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignments, attempts } from "../../schema/assignments.ts";
import { markings, rubrics, secondLooks } from "../../schema/marking.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { rubricOfWorkspace } from "../grades/hand-marks.ts";
import { lockMarking } from "./audit.ts";
import type { AssignedExercise } from "./handed-in.ts";
import { listLineComments } from "./line-comments.ts";
import { readRubric } from "./rubrics.ts";
import { listSecondLooks } from "./second-looks.ts";

type OwnExercise = AssignedExercise & { userId: string };

const isReleased = and(isNotNull(rubrics.releasedAt), not(assignments.resultsHeld));

/** Null alike for work that is not marked, and for a mark that is not released. */
export function readFeedback(db: Db, own: OwnExercise): Promise<FeedbackView | null> {
  return feedbackWhere(db, own, isReleased);
}

/** For staff's copy of a student's records: released or not. */
export function readFeedbackForStaff(db: Db, own: OwnExercise): Promise<FeedbackView | null> {
  return feedbackWhere(db, own);
}

/** The assignments of a course that have a rubric whose feedback is not released. */
export async function unreleasedAssignments(db: Db, courseId: string): Promise<Set<string>> {
  const rows = await db
    .select({ id: assignments.id })
    .from(rubrics)
    .innerJoin(assignments, eq(assignments.id, rubrics.assignmentId))
    .where(and(eq(assignments.courseId, courseId), isNull(rubrics.releasedAt)));
  return new Set(rows.map(({ id }) => id));
}

async function feedbackWhere(
  db: Db,
  own: OwnExercise,
  condition?: SQL,
): Promise<FeedbackView | null> {
  const [found] = await selectMarking(db, own, condition);
  if (!found) return null;
  const { workspaceId, attemptId, itemIds, adjustment, comment } = found.marking;
  const rubric = await readRubric(db, own);
  const asked = await listSecondLooks(db, workspaceId);
  return {
    attemptId,
    attempt: found.attempt,
    points: handPoints(rubric, found.marking),
    outOf: rubric.points,
    startsFull: rubric.startsFull,
    items: rubric.items.filter(({ id }) => itemIds.includes(id)),
    adjustment,
    comment,
    comments: await listLineComments(db, workspaceId),
    secondLooks: asked,
    secondLooksLeft: Math.max(0, LIMITS.secondLooks - asked.length),
  };
}

/** Puts the work back in the queue, until staff answer. */
export function askForSecondLook(db: Db, own: OwnExercise, reason: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockMarking(tx, own);
    const [found] = await selectMarking(tx, own, isReleased);
    if (!found) throw new LabError("conflict", "You have no feedback on this exercise yet.");
    const { workspaceId } = found.marking;
    const asked = await listSecondLooks(tx, workspaceId);
    if (asked.some(({ reply }) => reply === null)) {
      throw new LabError("conflict", "You have asked already. Wait for the answer.");
    }
    if (asked.length >= LIMITS.secondLooks) {
      const most = `You can ask ${LIMITS.secondLooks} times about one exercise.`;
      throw new LabError("conflict", `${most} Speak to your instructor.`);
    }
    await tx.insert(secondLooks).values({ workspaceId, reason });
  });
}

function selectMarking(db: Db, own: OwnExercise, condition: SQL | undefined) {
  const { courseId, assignmentId, exercise, userId } = own;
  return db
    .select({ marking: markings, attempt: attempts.number })
    .from(workspaces)
    .innerJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .innerJoin(rubrics, rubricOfWorkspace)
    .innerJoin(markings, eq(markings.workspaceId, workspaces.id))
    .innerJoin(attempts, eq(attempts.id, markings.attemptId))
    .where(
      and(
        eq(workspaces.userId, userId),
        eq(workspaces.courseId, courseId),
        eq(workspaces.assignmentId, assignmentId),
        eq(workspaces.exercise, exercise),
        condition,
      ),
    );
}
