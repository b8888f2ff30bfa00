import type { AssignmentView, CourseRole } from "@shellyard/protocol";
import { dueInForce, needsSitting, viewSitting } from "@shellyard/rules";
import { and, asc, eq, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { assignedExercises, assignments, extensions } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { listSectionTimes } from "../deadlines/section-times.ts";
import { dueAtFor, hasOpenedFor, opensAtFor } from "../deadlines/student-due-times.ts";
import { sittingOf } from "../deadlines/time-terms.ts";
import { exerciseTitle } from "../exercises/exercise-title.ts";
import { readWeightings } from "../exercises/weights.ts";
import { listReleasedGrades } from "../grades/grades.ts";

interface Reader {
  courseId: string;
  userId: string;
  role: CourseRole;
}

/** A course's assignments as one member has them, in teaching order. A student has the open ones. */
export async function listAssignments(
  db: Db,
  { courseId, userId, role }: Reader,
  assignmentId?: string,
): Promise<AssignmentView[]> {
  const title = exerciseTitle(db, courseId);
  const [rows, marks, weightingOf, ofSections] = await Promise.all([
    db
      .select({
        assignment: assignments,
        own: { opensAt: opensAtFor(userId), dueAt: dueAtFor(userId) },
        extendedTo: extensions.dueAt,
        sitting: sittings,
        parts: sql<{ slug: string; title: string }[]>`json_agg(
          json_build_object('slug', ${assignedExercises.exercise}, 'title', ${title})
          order by ${assignedExercises.position})`,
      })
      .from(assignments)
      .innerJoin(assignedExercises, eq(assignedExercises.assignmentId, assignments.id))
      .leftJoin(extensions, extensionOf(userId))
      .leftJoin(sittings, sittingOf(userId))
      .where(
        and(
          eq(assignments.courseId, courseId),
          when(assignmentId, (id) => eq(assignments.id, id)),
          role === "student" ? hasOpenedFor(userId) : undefined,
        ),
      )
      .groupBy(assignments.id, extensions.dueAt, sittings.assignmentId, sittings.userId)
      .orderBy(asc(assignments.position)),
    listReleasedGrades(db, { courseId, assignmentId, userId }),
    readWeightings(db, courseId),
    role === "student" ? [] : listSectionTimes(db, courseId, assignmentId),
  ]);

  const marksByAssignment = Map.groupBy(marks, (mark) => mark.assignmentId);
  return rows.map(({ assignment: ofClass, own, extendedTo, sitting, parts }) => {
    const assignment = role === "student" ? { ...ofClass, ...own } : ofClass;
    const { id, title, opensAt, plannedOpensAt, latePercent, lateDays, tutorMode } = assignment;
    const dueAt = dueInForce({ dueAt: assignment.dueAt, extendedTo });
    const { minutes, exam, maxAttempts, accessCode, draw, resultsHeld } = assignment;
    const sits = role === "student" && needsSitting(assignment);
    const theirs =
      sits && draw ? parts.filter(({ slug }) => sitting?.drawn?.includes(slug)) : parts;
    const exercises = theirs.map((part) => {
      const found = marksByAssignment.get(id)?.find(({ exercise }) => exercise === part.slug);
      const { mark = null, passed = false, late = false, started = false } = found ?? {};
      const weighting = weightingOf(part.slug);
      const marked = weighting.weight > 0 ? { mark, late } : { mark: null, late: false };
      return { ...part, ...weighting, ...marked, passed, started };
    });
    return {
      id,
      title,
      opensAt: opensAt?.toISOString() ?? null,
      plannedOpensAt: plannedOpensAt?.toISOString() ?? null,
      dueAt: dueAt?.toISOString() ?? null,
      extended: dueAt?.getTime() !== assignment.dueAt?.getTime(),
      sectionTimes: ofSections
        .filter((times) => times.assignmentId === id)
        .map((times) => ({
          sectionId: times.sectionId,
          opensAt: times.opensAt?.toISOString() ?? null,
          dueAt: times.dueAt?.toISOString() ?? null,
        })),
      latePercent,
      lateDays,
      tutorMode,
      minutes,
      exam,
      maxAttempts,
      draw,
      resultsHeld,
      accessCode: role === "student" ? null : accessCode,
      needsCode: accessCode !== null,
      sitting: sits ? viewSitting({ ...assignment, extendedTo }, sitting, new Date()) : null,
      exercise: exercises[0]?.slug ?? "",
      exercises,
    };
  });
}
