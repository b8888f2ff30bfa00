import { and, eq, inArray, isNotNull, isNull, not } from "drizzle-orm";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignments } from "../../schema/assignments.ts";
import { ltiContexts, ltiLineItems, ltiMembers, ltiScores } from "../../schema/lti.ts";

export interface OwnScore {
  assignment: string;
  mark: number | null;
  sentAt: Date | null;
}

/** The marks that the LMS has been given of one student, for their export. */
export function listScoresOf(db: Db, { courseId, userId }: Student): Promise<OwnScore[]> {
  return db
    .select({ assignment: assignments.title, mark: ltiScores.mark, sentAt: ltiScores.sentAt })
    .from(ltiScores)
    .innerJoin(ltiLineItems, eq(ltiLineItems.id, ltiScores.lineItemId))
    .innerJoin(assignments, eq(assignments.id, ltiLineItems.assignmentId))
    .where(
      and(
        eq(assignments.courseId, courseId),
        not(assignments.resultsHeld),
        eq(ltiScores.userId, userId),
        isNull(ltiScores.dueAt),
        isNotNull(ltiScores.sentAt),
      ),
    );
}

/** Forgets a student's place in the LMS's course, and their marks in the outbox. */
export async function eraseLmsRecords(tx: Db, { courseId, userId }: Student): Promise<void> {
  const contexts = tx
    .select({ id: ltiContexts.id })
    .from(ltiContexts)
    .where(eq(ltiContexts.courseId, courseId));
  const lineItems = tx
    .select({ id: ltiLineItems.id })
    .from(ltiLineItems)
    .where(inArray(ltiLineItems.contextId, contexts));
  await tx
    .delete(ltiScores)
    .where(and(eq(ltiScores.userId, userId), inArray(ltiScores.lineItemId, lineItems)));
  await tx
    .delete(ltiMembers)
    .where(and(eq(ltiMembers.userId, userId), inArray(ltiMembers.contextId, contexts)));
}
