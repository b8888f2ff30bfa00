import {
  type AssignedAttempt,
  type AttemptMarker,
  type Db,
  type Marker,
  requireAttempt,
} from "@shellyard/db";
import { attemptIdParameter, exerciseSlug } from "@shellyard/protocol";
import { assignmentOf, byAssignment, type Member } from "../../shared/coursework/assignments.ts";

export const EXERCISE = "/courses/{id}/assignments/{assignmentId}/exercises/{exercise}";
export const ATTEMPT = "/courses/{id}/assignments/{assignmentId}/attempts/{attemptId}";

export const byExercise = byAssignment.extend({ exercise: exerciseSlug });
export const byAttempt = byAssignment.extend({ attemptId: attemptIdParameter });

export function markerOf(
  { user, course }: Member,
  { assignmentId, exercise }: { assignmentId: string; exercise: string },
): Marker {
  return { courseId: course.id, actorId: user.id, assignmentId, exercise };
}

export function attemptMarkerOf(
  { user, course }: Member,
  { assignmentId, attemptId }: { assignmentId: string; attemptId: number },
): AttemptMarker {
  return { courseId: course.id, actorId: user.id, assignmentId, attemptId };
}

/** Staff may read any attempt, and a student their own while the assignment is open to them. */
export async function attemptFor(
  db: Db,
  member: Member,
  param: { assignmentId: string; attemptId: number },
): Promise<AssignedAttempt> {
  const address = attemptMarkerOf(member, param);
  if (member.course.role !== "student") return requireAttempt(db, address);
  await assignmentOf(db, member, param.assignmentId);
  return requireAttempt(db, address, member.user.id);
}
