import { type WorkLimits, workLimitsOf } from "@shellyard/rules";
import { and, eq, not } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignments, attempts } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { givenUpOfWorkspace } from "../deadlines/given-up.ts";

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
      tutorPaused: courses.tutorPaused,
      attemptsUsed: db.$count(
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
  return workLimitsOf(terms);
}
