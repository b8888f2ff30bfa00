import { bestAttempt } from "@shellyard/rules";
import { and, asc, type Column, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import {
  assignedExercises,
  assignments,
  attempts,
  extensions,
  variants,
} from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { sittings } from "../../schema/exams.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { dueAtFor, readOwnDueTimes } from "../deadlines/student-due-times.ts";
import { sittingOf } from "../deadlines/time-terms.ts";
import { readWeightings } from "../exercises/weights.ts";

/** How one student stands on one assigned exercise. */
export interface Mark {
  userId: string;
  assignmentId: string;
  exercise: string;
  /** Its part in the total. With 0, as for a reading, `mark` is for nobody to see. */
  weight: number;
  /** From 0 to 1: the best of the attempts, each after the late rule. Null with no attempt. */
  mark: number | null;
  /** The best score before the late rule. */
  score: number | null;
  /** For a reading, whether it has been read. */
  passed: boolean;
  /** Whether the attempt that gives the mark came after this student's due time. */
  late: boolean;
  /** That attempt's number. */
  bestAttempt: number | null;
  bestAttemptAt: Date | null;
  /** Whether that attempt was collected at the deadline. */
  collected: boolean;
  /** False for an exercise of a pool that the student has not drawn. It is in no total. */
  drawn: boolean;
  /** Whether the student may see nothing of this yet. */
  held: boolean;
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

/** What the late rule goes by for one student, in a query that joins these three tables. */
export const lateTermColumns = (userId: Column) => ({
  dueAt: dueAtFor(userId),
  extendedTo: extensions.dueAt,
  latePercent: assignments.latePercent,
  lateDays: assignments.lateDays,
  timeZone: courses.timeZone,
  timed: sql<boolean>`(${assignments.minutes} is not null or ${assignments.exam})`,
});

/** A row for each student and each exercise of each assignment but the drafts, in teaching order. */
export async function listMarks(db: Db, scope: MarkScope): Promise<Mark[]> {
  const { courseId, userId, userIds } = scope;
  const [rows, weightingOf, dueAtOf] = await Promise.all([
    listWork(db, scope),
    readWeightings(db, courseId),
    readOwnDueTimes(db, { courseId, userIds: userId ? [userId] : userIds }),
  ]);
  return rows.map(({ handedIn, read, ...row }) => {
    const { weight, reading } = weightingOf(row.exercise);
    const { dueAt: _ofClass, extendedTo, latePercent, lateDays, timeZone, timed, ...work } = row;
    const dueAt = dueAtOf(row);
    const made = (handedIn ?? []).map((attempt) => ({ ...attempt, at: new Date(attempt.at) }));
    const best = bestAttempt(made, { dueAt, extendedTo, latePercent, lateDays, timeZone, timed });
    return {
      ...work,
      weight,
      passed: work.passed || (reading && read),
      mark: best?.credit ?? null,
      late: (best?.daysLate ?? 0) > 0,
      bestAttempt: best?.number ?? null,
      bestAttemptAt: best?.at ?? null,
      collected: best?.collected ?? false,
    };
  });
}

function listWork(db: Db, { courseId, assignmentId, userId, userIds }: MarkScope) {
  return db
    .select({
      userId: memberships.userId,
      assignmentId: assignments.id,
      exercise: assignedExercises.exercise,
      ...lateTermColumns(memberships.userId),
      // The class's due time. Looking up each student's own here would cost a function call for
      // each row.
      dueAt: assignments.dueAt,
      handedIn: sql<
        { number: number; at: string; score: number; collected: boolean }[] | null
      >`json_agg(
        json_build_object('number', ${attempts.number}, 'at', ${attempts.at}, 'score', ${attempts.score},
          'collected', ${attempts.collected})
      ) filter (where ${attempts.id} is not null)`,
      score: sql<number | null>`max(${attempts.score})`,
      passed: sql<boolean>`coalesce(bool_or(${attempts.passed}), false)`,
      drawn: sql<boolean>`bool_or(${assignments.draw} is null or ${memberships.role} <> 'student'
        or (${assignedExercises.exercise} = any(${sittings.drawn})) is true)`,
      held: sql<boolean>`bool_or(${assignments.resultsHeld} and ${memberships.role} = 'student')`,
      read: sql<boolean>`count(${variants.readAt}) > 0`,
      started: sql<boolean>`count(${variants.workspaceId}) > 0`,
      attempts: sql<number>`count(${attempts.id})::int`,
      hintsUsed: sql<number>`coalesce(max(${variants.hintsUsed}), 0)`,
      lastAttemptAt: sql<Date | null>`max(${attempts.at})`.mapWith(attempts.at),
    })
    .from(assignments)
    .innerJoin(courses, eq(courses.id, assignments.courseId))
    .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
    .innerJoin(memberships, eq(memberships.courseId, assignments.courseId))
    .leftJoin(extensions, extensionOf(memberships.userId))
    .leftJoin(sittings, sittingOf(memberships.userId))
    .leftJoin(
      workspaces,
      and(
        eq(workspaces.userId, memberships.userId),
        eq(workspaces.courseId, assignments.courseId),
        eq(workspaces.assignmentId, assignments.id),
        eq(workspaces.exercise, assignedExercises.exercise),
        // The filter is repeated, since Postgres does not carry a list across the join and would
        // read every row.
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
      courses.id,
      extensions.dueAt,
      assignedExercises.exercise,
      assignedExercises.position,
    )
    .orderBy(asc(memberships.userId), asc(assignments.position), asc(assignedExercises.position));
}
