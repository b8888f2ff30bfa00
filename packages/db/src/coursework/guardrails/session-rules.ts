import {
  type CourseSettings,
  combineGuardrails,
  type Guardrails,
  stricterMode,
} from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { assignments, variants } from "../../schema/assignments.ts";
import { courses, ownGuardrails } from "../../schema/courses.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { openAssignmentsOf } from "../attempts/open-work.ts";

export interface SessionRules extends Omit<CourseSettings, "title"> {
  /** The layers of the course, the exercise, the assignment and the student, in that order. */
  guardrails: Guardrails;
  /** Whether `hintsWhileOpen` binds this session now. */
  heldToHints: boolean;
}

const layersOf = prepared((db) =>
  db
    .select({
      course: courses.guardrails,
      exercise: variants.guardrails,
      assignment: assignments.guardrails,
      own: ownGuardrails.guardrails,
      owner: { courseId: sessions.courseId, userId: sessions.userId },
      assignmentId: workspaces.assignmentId,
      weight: exerciseVersions.weight,
      exerciseMode: variants.tutorMode,
      assignmentMode: assignments.tutorMode,
      tutorMode: courses.tutorMode,
      tutorPaused: courses.tutorPaused,
      hintsWhileOpen: courses.hintsWhileOpen,
      dailyMessages: courses.dailyMessages,
      timeZone: courses.timeZone,
    })
    .from(sessions)
    .innerJoin(courses, eq(courses.id, sessions.courseId))
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .leftJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .leftJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .leftJoin(ownGuardrails, eq(ownGuardrails.userId, sessions.userId))
    .where(eq(sessions.id, given("sessionId"))),
);

/**
 * Every setting that limits the tutor in a session. Read it before each decision, so that a change
 * applies at once.
 */
export async function sessionRules(db: Db, sessionId: string): Promise<SessionRules> {
  const { owner, assignmentId, weight, ...layers } = only(await layersOf(db, { sessionId }));
  const { course, exercise, assignment, own, exerciseMode, assignmentMode, ...settings } = layers;
  // The tutor of a lesson, or of anything else unmarked, may do as much as that of free practice.
  const isUnmarked = !assignmentId || weight === 0;
  const heldToHints =
    settings.hintsWhileOpen && isUnmarked && (await openAssignmentsOf(db, owner)).length > 0;
  const most = heldToHints ? "hints" : (assignmentMode ?? exerciseMode ?? "do");
  return {
    ...settings,
    heldToHints,
    tutorMode: stricterMode(settings.tutorMode, most),
    guardrails: combineGuardrails(course, exercise ?? {}, assignment ?? {}, own ?? {}),
  };
}
