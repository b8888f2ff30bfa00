import { and, asc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { when } from "../lists.ts";
import {
  assignedExercises,
  assignments,
  attempts,
  extensions,
  variants,
} from "../schema/assignments.ts";
import { memberships } from "../schema/courses.ts";
import { workspaces } from "../schema/workspaces.ts";

/** How one student stands on one assigned exercise. */
export interface Mark {
  userId: string;
  assignmentId: string;
  exercise: string;
  /** From 0 to 1: the best of the attempts, each after the late rule. Null with no attempt. */
  mark: number | null;
  /** The best score before the late rule. */
  score: number | null;
  passed: boolean;
  /** Whether the attempt that gives the mark came after this student's due time. */
  late: boolean;
  started: boolean;
  attempts: number;
  hintsUsed: number;
  lastAttemptAt: Date | null;
}

export interface MarkScope {
  courseId: string;
  assignmentId?: string;
  /** Any member. Without it: all who have the role of student. */
  userId?: string;
  /** Only these students. */
  userIds?: string[];
}

/** An extension never shortens the time, even if the class is later given longer. */
export const personalDueAt = sql<Date | null>`case when ${assignments.dueAt} is not null
  then greatest(${assignments.dueAt}, ${extensions.dueAt}) end`.mapWith(assignments.dueAt);

// `greatest` passes over a null, so with no due time nothing is late.
const daysLate = sql`greatest(0, ceil(extract(epoch from ${attempts.at} - ${personalDueAt}) / 86400))`;

const credit = sql`case when ${daysLate} > ${assignments.lateDays} then 0
  else ${attempts.score} * greatest(0, 100 - ${assignments.latePercent} * ${daysLate}) / 100 end`;

/** A row for each student and each exercise of each assignment but the drafts, in teaching order. */
export function listMarks(db: Db, scope: MarkScope): Promise<Mark[]> {
  const { courseId, assignmentId, userId, userIds } = scope;
  return db
    .select({
      userId: memberships.userId,
      assignmentId: assignments.id,
      exercise: assignedExercises.exercise,
      mark: sql<number | null>`max(${credit}) filter (where ${attempts.id} is not null)`,
      score: sql<number | null>`max(${attempts.score})`,
      passed: sql<boolean>`coalesce(bool_or(${attempts.passed}), false)`,
      late: sql<boolean>`(array_agg(${daysLate} > 0
        order by ${credit} desc, ${attempts.score} desc, ${attempts.at}))[1]`,
      started: sql<boolean>`count(${variants.workspaceId}) > 0`,
      attempts: sql<number>`count(${attempts.id})::int`,
      hintsUsed: sql<number>`coalesce(max(${variants.hintsUsed}), 0)`,
      lastAttemptAt: sql<Date | null>`max(${attempts.at})`.mapWith(attempts.at),
    })
    .from(assignments)
    .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
    .innerJoin(memberships, eq(memberships.courseId, assignments.courseId))
    .leftJoin(
      extensions,
      and(eq(extensions.assignmentId, assignments.id), eq(extensions.userId, memberships.userId)),
    )
    .leftJoin(
      workspaces,
      and(
        eq(workspaces.userId, memberships.userId),
        eq(workspaces.courseId, assignments.courseId),
        eq(workspaces.assignmentId, assignments.id),
        eq(workspaces.exercise, assignedExercises.exercise),
        // Said again, since Postgres does not carry a list across the join, and would read them all.
        when(userIds, (ids) => inArray(workspaces.userId, ids)),
      ),
    )
    .leftJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(attempts, eq(attempts.workspaceId, workspaces.id))
    .where(
      and(
        eq(assignments.courseId, courseId),
        isNotNull(assignments.opensAt),
        when(assignmentId, (id) => eq(assignments.id, id)),
        when(userIds, (ids) => inArray(memberships.userId, ids)),
        userId ? eq(memberships.userId, userId) : eq(memberships.role, "student"),
      ),
    )
    .groupBy(
      memberships.userId,
      assignments.id,
      assignedExercises.exercise,
      assignedExercises.position,
    )
    .orderBy(asc(memberships.userId), asc(assignments.position), asc(assignedExercises.position));
}
