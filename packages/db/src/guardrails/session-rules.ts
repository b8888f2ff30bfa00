import {
  type CourseSettings,
  combineGuardrails,
  type Guardrails,
  stricterMode,
} from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { given, prepared } from "../prepared.ts";
import { only } from "../rows.ts";
import { assignments, variants } from "../schema/assignments.ts";
import { courses, ownGuardrails } from "../schema/courses.ts";
import { sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";

export interface SessionRules extends Omit<CourseSettings, "title"> {
  /** The layers of the course, the exercise, the assignment and the student, in that order. */
  guardrails: Guardrails;
}

const layersOf = prepared((db) =>
  db
    .select({
      course: courses.guardrails,
      exercise: variants.guardrails,
      assignment: assignments.guardrails,
      own: ownGuardrails.guardrails,
      exerciseMode: variants.tutorMode,
      assignmentMode: assignments.tutorMode,
      tutorMode: courses.tutorMode,
      tutorPaused: courses.tutorPaused,
      dailyMessages: courses.dailyMessages,
      timeZone: courses.timeZone,
    })
    .from(sessions)
    .innerJoin(courses, eq(courses.id, sessions.courseId))
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .leftJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .leftJoin(ownGuardrails, eq(ownGuardrails.userId, sessions.userId))
    .where(eq(sessions.id, given("sessionId"))),
);

/** All that binds the tutor in a session. Read it before each decision, so that changes bite at once. */
export async function sessionRules(db: Db, sessionId: string): Promise<SessionRules> {
  const { course, exercise, assignment, own, exerciseMode, assignmentMode, ...settings } = only(
    await layersOf(db, { sessionId }),
  );
  return {
    ...settings,
    tutorMode: stricterMode(settings.tutorMode, assignmentMode ?? exerciseMode ?? "do"),
    guardrails: combineGuardrails(course, exercise ?? {}, assignment ?? {}, own ?? {}),
  };
}
