import { type CourseSettings, combineGuardrails, type Guardrails } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { only } from "../rows.ts";
import { courses, ownGuardrails } from "../schema/courses.ts";
import { sessions } from "../schema/sessions.ts";

export interface SessionRules extends Omit<CourseSettings, "title"> {
  /** The course's, tightened by the student's own. */
  guardrails: Guardrails;
}

/** All that binds the tutor in a session. Read it before each decision, so that changes bite at once. */
export async function sessionRules(db: Db, sessionId: string): Promise<SessionRules> {
  const { course, own, ...settings } = only(
    await db
      .select({
        course: courses.guardrails,
        own: ownGuardrails.guardrails,
        tutorMode: courses.tutorMode,
        tutorPaused: courses.tutorPaused,
        dailyMessages: courses.dailyMessages,
        timeZone: courses.timeZone,
      })
      .from(sessions)
      .innerJoin(courses, eq(courses.id, sessions.courseId))
      .leftJoin(ownGuardrails, eq(ownGuardrails.userId, sessions.userId))
      .where(eq(sessions.id, sessionId)),
  );
  return { ...settings, guardrails: combineGuardrails(course, own ?? {}) };
}
