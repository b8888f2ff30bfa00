import { LabError } from "@shellyard/protocol";
import { whyExerciseClosed, whyNoPractice } from "@shellyard/rules";
import { and, eq, ne } from "drizzle-orm";
import { findCourse } from "../../people/courses/courses.ts";
import type { Db } from "../../postgres/connection.ts";
import { findSession, requestStop, type Session } from "../../sandboxes/sessions/sessions.ts";
import { sessions } from "../../schema/sessions.ts";
import { listAssignments } from "./list.ts";

/** Refuses a session whose exercise its owner could no longer open. Late work is not closed. */
export async function requireStillOpen(db: Db, session: Session): Promise<void> {
  const refusal = await whyClosed(db, session);
  if (refusal) throw new LabError("conflict", refusal);
}

/** Refuses a student an exercise that they may not practise. */
export async function requirePracticeOffered(
  db: Db,
  { courseId, userId, exercise }: { courseId: string; userId: string; exercise: string },
  earlierSteps?: string[],
): Promise<void> {
  const assignments = await listAssignments(db, { courseId, userId, role: "student" });
  const refusal = whyNoPractice(assignments, exercise, earlierSteps);
  if (refusal) throw new LabError("forbidden", refusal);
}

/** Ends those of someone's sessions in a course that their role would no longer let them start. */
export async function endClosedSessions(db: Db, courseId: string, userId: string): Promise<void> {
  const theirs = and(eq(sessions.courseId, courseId), eq(sessions.userId, userId));
  const live = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(theirs, ne(sessions.state, "ended")));
  for (const { id } of live) {
    const session = await findSession(db, id);
    if (session && (await whyClosed(db, session))) await requestStop(db, id, "ended");
  }
}

async function whyClosed(db: Db, session: Session): Promise<string | undefined> {
  const { userId, courseId, assignmentId, exercise, practice } = session;
  if (!exercise) return undefined;
  const role = (await findCourse(db, userId, courseId))?.role;
  // Whether an exercise may be practised depends on every assignment that sets it.
  const only = practice ? undefined : (assignmentId ?? undefined);
  const assignments = role ? await listAssignments(db, { courseId, userId, role }, only) : [];
  return whyExerciseClosed({ exercise, assignmentId, practice, role }, assignments);
}
