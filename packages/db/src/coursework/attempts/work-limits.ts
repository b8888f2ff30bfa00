// What an assignment's terms keep from its students. Staff who open it are bound by none of it.
import { LabError, plural, STEP_GIVEN_UP } from "@shellyard/protocol";
import { and, eq, not } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignments, attempts } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { givenUpOfWorkspace } from "../deadlines/given-up.ts";

export interface WorkLimits {
  resultsHeld: boolean;
  /** The checks that can still be made. Null is no cap. */
  attemptsLeft: number | null;
  /** Whether the student gave this step up for a reference state, which leaves no attempt. */
  givenUp: boolean;
  /** Why there are no hints, if there are none. */
  noHints: string | null;
}

/** The ids of a course's assignments whose results are held. */
export async function heldAssignments(db: Db, courseId: string): Promise<Set<string | null>> {
  const held = and(eq(assignments.courseId, courseId), eq(assignments.resultsHeld, true));
  const rows = await db.select({ id: assignments.id }).from(assignments).where(held);
  return new Set(rows.map(({ id }) => id));
}

export async function workLimits(db: Db, workspaceId: string): Promise<WorkLimits> {
  const [terms] = await db
    .select({
      resultsHeld: assignments.resultsHeld,
      maxAttempts: assignments.maxAttempts,
      exam: assignments.exam,
      givenUpAt: givenUpSteps.at,
      paused: courses.tutorPaused,
      used: db.$count(
        attempts,
        and(eq(attempts.workspaceId, workspaceId), not(attempts.collected)),
      ),
    })
    .from(workspaces)
    .innerJoin(courses, eq(courses.id, workspaces.courseId))
    .leftJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .leftJoin(givenUpSteps, givenUpOfWorkspace)
    .innerJoin(
      memberships,
      and(eq(memberships.courseId, courses.id), eq(memberships.userId, workspaces.userId)),
    )
    .where(and(eq(workspaces.id, workspaceId), eq(memberships.role, "student")));
  if (!terms) return { resultsHeld: false, attemptsLeft: null, givenUp: false, noHints: null };
  const { resultsHeld, maxAttempts, used, exam, paused } = terms;
  const givenUp = terms.givenUpAt !== null;
  const underCap = maxAttempts === null ? null : Math.max(0, maxAttempts - used);
  const whilePaused = paused ? "Your instructor has paused the tutor and its hints." : null;
  return {
    resultsHeld: resultsHeld ?? false,
    attemptsLeft: givenUp ? 0 : underCap,
    givenUp,
    noHints: exam ? "There are no hints in an exam." : whilePaused,
  };
}

/** `underWay` counts the checks that have been taken and are not yet recorded. */
export function requireAttemptLeft({ attemptsLeft, givenUp }: WorkLimits, underWay = 0): void {
  if (givenUp) throw new LabError("conflict", STEP_GIVEN_UP);
  if (attemptsLeft === null || attemptsLeft > underWay) return;
  const fault =
    attemptsLeft === 0
      ? "You have used all your attempts at this exercise."
      : `You have ${plural(attemptsLeft, "attempt")} left, and as many being marked.`;
  throw new LabError("conflict", `${fault} Your best mark stands.`);
}

export function requireHints({ noHints }: WorkLimits): void {
  if (noHints) throw new LabError("conflict", noHints);
}
