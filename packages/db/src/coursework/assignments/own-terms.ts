import type { AssignmentView, CourseRole } from "@shellyard/protocol";
import { dueInForce, needsSitting, viewSitting } from "@shellyard/rules";
import { and, asc, eq, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { assignedExercises, assignments, extensions } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { dueAtFor, hasOpenedFor, opensAtFor } from "../deadlines/student-due-times.ts";
import { sittingOf } from "../deadlines/time-terms.ts";
import { exerciseTitle } from "../exercises/exercise-title.ts";

export interface Reader {
  courseId: string;
  userId: string;
  role: CourseRole;
}

/** An assignment as one member has it, apart from what is costly to work out, such as their marks. */
export interface OwnTerms extends Omit<AssignmentView, "exercises" | "sectionTimes"> {
  exercises: { slug: string; title: string }[];
  hasBegun: boolean;
}

const rowsOf = prepared((db) => {
  const userId = given("userId");
  return db
    .select({
      assignment: assignments,
      own: { opensAt: opensAtFor(userId), dueAt: dueAtFor(userId) },
      extendedTo: extensions.dueAt,
      sitting: sittings,
      parts: sql<OwnTerms["exercises"]>`json_agg(
        json_build_object('slug', ${assignedExercises.exercise}, 'title', ${exerciseTitle(db, given("courseId"))})
        order by ${assignedExercises.position})`,
      hasBegun: sql<boolean>`exists (select from ${workspaces} where ${workspaces.userId} = ${userId}
        and ${workspaces.courseId} = ${assignments.courseId} and ${workspaces.assignmentId} = ${assignments.id})`,
    })
    .from(assignments)
    .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
    .leftJoin(extensions, extensionOf(userId))
    .leftJoin(sittings, sittingOf(userId))
    .where(
      and(
        eq(assignments.courseId, given("courseId")),
        sql`coalesce(${assignments.id} = ${given("assignmentId")}, true)`,
        or(sql`${given("role")} <> 'student'`, hasOpenedFor(userId, given("now"))),
      ),
    )
    .groupBy(assignments.id, extensions.dueAt, sittings.assignmentId, sittings.userId)
    .orderBy(asc(assignments.position));
});

/** A course's assignments, or one of them, in teaching order. A student has the open ones. */
export async function listOwnTerms(
  db: Db,
  reader: Reader,
  assignmentId: string | null = null,
): Promise<OwnTerms[]> {
  const isStudent = reader.role === "student";
  const rows = await rowsOf(db, { ...reader, assignmentId, now: new Date().toISOString() });
  return rows.map(({ assignment: ofClass, own, extendedTo, sitting, parts, hasBegun }) => {
    const assignment = isStudent ? { ...ofClass, ...own } : ofClass;
    const { id, title, opensAt, plannedOpensAt, latePercent, lateDays, tutorMode } = assignment;
    const dueAt = dueInForce({ dueAt: assignment.dueAt, extendedTo });
    const { minutes, exam, maxAttempts, accessCode, draw, resultsHeld } = assignment;
    const sits = isStudent && needsSitting(assignment);
    const exercises =
      sits && draw ? parts.filter(({ slug }) => sitting?.drawn?.includes(slug)) : parts;
    return {
      id,
      title,
      opensAt: opensAt?.toISOString() ?? null,
      plannedOpensAt: plannedOpensAt?.toISOString() ?? null,
      dueAt: dueAt?.toISOString() ?? null,
      extended: dueAt?.getTime() !== assignment.dueAt?.getTime(),
      latePercent,
      lateDays,
      tutorMode,
      minutes,
      exam,
      maxAttempts,
      draw,
      resultsHeld,
      accessCode: isStudent ? null : accessCode,
      needsCode: accessCode !== null,
      sitting: sits ? viewSitting({ ...assignment, extendedTo }, sitting, new Date()) : null,
      exercise: exercises[0]?.slug ?? "",
      exercises,
      hasBegun,
    };
  });
}
