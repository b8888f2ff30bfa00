import { LabError, type MarkingState, type SectionFilter } from "@shellyard/protocol";
import { attemptToMark, markingState } from "@shellyard/rules";
import { and, asc, eq, gt, isNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { inSection } from "../../people/accounts/people-lists.ts";
import { NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { assignedExercises, assignments, attempts, extensions } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { markingHolds, markings, rubrics, secondLooks } from "../../schema/marking.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { exerciseTitle } from "../exercises/exercise-title.ts";
import { rubricOfWorkspace, writtenPoints, writtenShare } from "../grades/hand-marks.ts";
import { lateTermColumns } from "../grades/marks.ts";

/** One exercise of one assignment. */
export interface AssignedExercise {
  courseId: string;
  assignmentId: string;
  exercise: string;
}

interface MadeAttempt {
  id: number;
  number: number;
  at: Date;
  score: number;
  /** Its written answers' points, and their share of all its points. */
  writtenPoints: number;
  written: number;
}

/** One student's work at one exercise. */
export interface HandedInWork {
  workspaceId: string;
  userId: string;
  /** What staff call the student: while names are hidden, a label and no login. */
  shown: { name: string; login: string | null };
  student: { name: string; login: string };
  attempts: MadeAttempt[];
  /** The one to mark. */
  attempt: MadeAttempt;
  state: MarkingState;
  marking: typeof markings.$inferSelect | null;
  holder: { id: string; name: string } | null;
}

/** Refuses an exercise that the assignment does not have. */
export async function requireAssigned(
  db: Db,
  { courseId, assignmentId, exercise }: AssignedExercise,
): Promise<{ assignment: string; title: string }> {
  const [found] = await db
    .select({
      assignment: assignments.title,
      title: sql<string>`coalesce(${exerciseTitle(db, courseId)}, ${assignedExercises.exercise})`,
    })
    .from(assignedExercises)
    .innerJoin(assignments, eq(assignments.id, assignedExercises.assignmentId))
    .where(
      and(
        eq(assignments.courseId, courseId),
        eq(assignments.id, assignmentId),
        eq(assignedExercises.exercise, exercise),
      ),
    );
  if (found) return found;
  throw new LabError("not_found", `This course has no such assignment with "${exercise}" in it.`);
}

/** The present students who have made an attempt, in a fixed order that tells nothing of them. */
export async function listHandedIn(
  db: Db,
  of: AssignedExercise & SectionFilter,
  userId?: string,
): Promise<HandedInWork[]> {
  const rows = await selectWork(db, of, userId);
  return rows.flatMap((row) => {
    const { workspaceId, student, rubric, marking, holder, secondLookOpen } = row;
    const made = (row.made ?? []).map((attempt) => ({ ...attempt, at: new Date(attempt.at) }));
    const part = { weight: rubric?.weight ?? 0, written: made.at(-1)?.written ?? 0 };
    const attempt = attemptToMark(made, part, row);
    if (!attempt) return [];
    const markedAttemptId = marking?.attemptId ?? null;
    const label = { name: `Student ${workspaceId.slice(0, 6).toUpperCase()}`, login: null };
    return {
      workspaceId,
      userId: row.userId,
      shown: rubric?.namesHidden ? label : student,
      student,
      attempts: made,
      attempt,
      state: markingState({ attemptId: attempt.id, markedAttemptId, secondLookOpen }),
      marking,
      holder,
    };
  });
}

function selectWork(db: Db, of: AssignedExercise & SectionFilter, userId: string | undefined) {
  const holder = alias(users, "holder");
  const made = db
    .select({
      list: sql`json_agg(json_build_object(
        'id', ${attempts.id}, 'number', ${attempts.number}, 'at', ${attempts.at},
        'score', ${attempts.score}, 'writtenPoints', ${writtenPoints}, 'written', ${writtenShare}
      ) order by ${attempts.number})`,
    })
    .from(attempts)
    .where(eq(attempts.workspaceId, workspaces.id));
  return db
    .select({
      workspaceId: workspaces.id,
      userId: workspaces.userId,
      student: { name: users.name, login: users.login },
      made: sql<(Omit<MadeAttempt, "at"> & { at: string })[] | null>`${made}`,
      rubric: rubrics,
      marking: markings,
      holder: { id: holder.id, name: holder.name },
      secondLookOpen: sql<boolean>`${secondLooks.id} is not null`,
      ...lateTermColumns(workspaces.userId),
    })
    .from(workspaces)
    .innerJoin(users, eq(users.id, workspaces.userId))
    .innerJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .innerJoin(courses, eq(courses.id, assignments.courseId))
    .innerJoin(
      memberships,
      and(eq(memberships.courseId, courses.id), eq(memberships.userId, users.id)),
    )
    .leftJoin(extensions, extensionOf(workspaces.userId))
    .leftJoin(rubrics, rubricOfWorkspace)
    .leftJoin(markings, eq(markings.workspaceId, workspaces.id))
    .leftJoin(
      markingHolds,
      and(eq(markingHolds.workspaceId, workspaces.id), gt(markingHolds.until, NOW)),
    )
    .leftJoin(holder, eq(holder.id, markingHolds.markerId))
    .leftJoin(
      secondLooks,
      and(eq(secondLooks.workspaceId, workspaces.id), isNull(secondLooks.reply)),
    )
    .where(
      and(
        eq(workspaces.courseId, of.courseId),
        eq(workspaces.assignmentId, of.assignmentId),
        eq(workspaces.exercise, of.exercise),
        eq(memberships.role, "student"),
        inSection(of, workspaces.userId),
        when(userId, (id) => eq(workspaces.userId, id)),
      ),
    )
    .orderBy(asc(workspaces.id));
}
