import { and, type Column, eq, type SQL, type SQLWrapper } from "drizzle-orm";
import { assignments, extensions } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";
import { dueAtFor } from "./student-due-times.ts";

export type Sitting = typeof sittings.$inferSelect;

/** One student's `TimeTerms`, for a query that joins these tables. */
export const timeTermColumns = (userId: Column) => ({
  dueAt: dueAtFor(userId),
  extendedTo: extensions.dueAt,
  minutes: assignments.minutes,
  exam: assignments.exam,
});

/** Joins `sittings` to `assignments`, for one student. */
export function sittingOf(userId: SQLWrapper | string): SQL | undefined {
  return and(eq(sittings.assignmentId, assignments.id), eq(sittings.userId, userId));
}
