import { LabError } from "@shellyard/protocol";
import type { Db } from "../connection.ts";
import { findCourse } from "../courses/courses.ts";
import type { Session } from "../sessions/sessions.ts";
import { listAssignments } from "./list.ts";

/** Refuses a session whose exercise its owner could no longer open. Past its due time, they still can. */
export async function requireStillOpen(db: Db, session: Session): Promise<void> {
  const { userId, courseId, assignmentId, exercise } = session;
  if (!assignmentId) return;
  const role = (await findCourse(db, userId, courseId))?.role;
  const found = role ? await listAssignments(db, { courseId, userId, role }, assignmentId) : [];
  if (found[0]?.exercises.some(({ slug }) => slug === exercise)) return;
  throw new LabError("conflict", "Your instructor has closed this exercise. Your files are kept.");
}
