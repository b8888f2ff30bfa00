import { LabError } from "@shellyard/protocol";
import { and, eq, ne } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { findCourse } from "../courses/courses.ts";
import { sessions } from "../schema/sessions.ts";
import { findSession, requestStop, type Session } from "../sessions/sessions.ts";
import { listAssignments } from "./list.ts";

/** Refuses a session whose exercise its owner could no longer open. Past its due time, they still can. */
export async function requireStillOpen(db: Db, session: Session): Promise<void> {
  if (await isStillOpen(db, session)) return;
  throw new LabError("conflict", "Your instructor has closed this exercise. Your files are kept.");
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
    if (session && !(await isStillOpen(db, session))) await requestStop(db, id, "ended");
  }
}

async function isStillOpen(db: Db, session: Session): Promise<boolean> {
  const { userId, courseId, assignmentId, exercise } = session;
  if (!exercise) return true;
  const role = (await findCourse(db, userId, courseId))?.role;
  if (!role) return false;
  // Only staff try an exercise outside an assignment.
  if (!assignmentId) return role !== "student";
  const [assignment] = await listAssignments(db, { courseId, userId, role }, assignmentId);
  return assignment?.exercises.some(({ slug }) => slug === exercise) ?? false;
}
