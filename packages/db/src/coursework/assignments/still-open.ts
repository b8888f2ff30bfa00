import { type AssignmentView, isTimed, LabError } from "@shellyard/protocol";
import { whyNoPractice } from "@shellyard/rules";
import { and, eq, ne } from "drizzle-orm";
import { findCourse } from "../../people/courses/courses.ts";
import type { Db } from "../../postgres/connection.ts";
import { findSession, requestStop, type Session } from "../../sandboxes/sessions/sessions.ts";
import { sessions } from "../../schema/sessions.ts";
import { listAssignments } from "./list.ts";

const CLOSED = "Your instructor has closed this exercise. Your files are kept.";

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

/** Refuses a student whose time in an assignment is up. */
export function requireTimeLeft(assignment: AssignmentView): void {
  const refusal = whyOver(assignment);
  if (refusal) throw new LabError("conflict", refusal);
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
  const { userId, courseId, assignmentId, exercise } = session;
  if (!exercise) return undefined;
  const role = (await findCourse(db, userId, courseId))?.role;
  if (!role) return CLOSED;
  if (session.practice) {
    return whyNoPractice(await listAssignments(db, { courseId, userId, role }), exercise);
  }
  // Otherwise only staff try an exercise outside an assignment.
  if (!assignmentId) return role === "student" ? CLOSED : undefined;
  const [assignment] = await listAssignments(db, { courseId, userId, role }, assignmentId);
  if (!assignment?.exercises.some(({ slug }) => slug === exercise)) return CLOSED;
  // Someone who opened it as staff has a session and no clock.
  if (isTimed(assignment) && assignment.sitting?.state === "waiting") return CLOSED;
  return whyOver(assignment);
}

function whyOver({ title, sitting }: AssignmentView): string | undefined {
  if (sitting?.state !== "over") return undefined;
  if (!sitting.startedAt) return `"${title}" has closed. Ask your instructor for an extension.`;
  const ending = sitting.handedIn
    ? `You have handed in "${title}"`
    : `Your time in "${title}" is up`;
  return `${ending}. Your work is collected as it stood then.`;
}
