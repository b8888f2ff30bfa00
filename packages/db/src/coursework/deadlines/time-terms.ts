import { isTimed, type SittingView } from "@shellyard/protocol";
import { type Clock, deadlineOf, type TimeTerms } from "@shellyard/rules";
import { and, type Column, eq, type SQL } from "drizzle-orm";
import { assignments, extensions } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";
import { dueAtFor } from "./own-times.ts";

export type Sitting = typeof sittings.$inferSelect;

/** One student's `TimeTerms`, for a query that joins these tables. */
export const timeTermColumns = (userId: Column) => ({
  dueAt: dueAtFor(userId),
  extendedTo: extensions.dueAt,
  minutes: assignments.minutes,
  exam: assignments.exam,
});

/** Joins `sittings` to `assignments`, for one student. */
export function sittingOf(userId: Column | string): SQL | undefined {
  return and(eq(sittings.assignmentId, assignments.id), eq(sittings.userId, userId));
}

const UNSTARTED: Clock = { startedAt: null, extraMinutes: 0, givenSeconds: 0, handedInAt: null };

/** Where a student stands on their clock. One who can no longer start is over without a start. */
export function viewSitting(terms: TimeTerms, sitting: Sitting | null, now: Date): SittingView {
  const clock = sitting ?? UNSTARTED;
  const { startedAt, extraMinutes, handedInAt } = clock;
  const end = isTimed(terms) ? deadlineOf(terms, { ...clock, startedAt: startedAt ?? now }) : null;
  const secondsLeft = end && Math.max(0, (end.getTime() - now.getTime()) / 1_000);
  const open = startedAt ? "running" : "waiting";
  return {
    state: secondsLeft === 0 ? "over" : open,
    startedAt: startedAt?.toISOString() ?? null,
    endsAt: startedAt && end ? end.toISOString() : null,
    secondsLeft,
    extraMinutes,
    handedIn: handedInAt !== null,
  };
}
