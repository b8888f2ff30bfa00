import type { CourseRole, RunningExam } from "@shellyard/protocol";

/** A session is open to its owner and its course's staff, while they have a role in the course. */
export function mayReadSession(
  session: { userId: string },
  userId: string,
  role?: CourseRole | null,
): boolean {
  return Boolean(role) && (role !== "student" || session.userId === userId);
}

/** Of one student's running exams, one that shuts them out of an assignment, or of anything else. */
export function blockingExam(
  running: RunningExam[],
  assignmentId: string | null | undefined,
): RunningExam | undefined {
  const isOwn = running.some((exam) => exam.assignmentId === assignmentId?.toLowerCase());
  return isOwn ? undefined : running[0];
}
