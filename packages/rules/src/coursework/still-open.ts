// Whether someone may go on with an exercise, and whether an assignment still counts as open.
import { type AssignmentView, type CourseRole, isTimed, LabError } from "@shellyard/protocol";
import { whyNoPractice } from "./practice.ts";

const CLOSED = "Your instructor has closed this exercise. Your files are kept.";

interface ExerciseSession {
  exercise: string;
  assignmentId: string | null;
  practice: boolean;
  /** Its owner's role in the course. Undefined if they have left it. */
  role: CourseRole | undefined;
}

/**
 * Why a session's owner could no longer open its exercise, or undefined if they could. Being late
 * closes nothing. `assignments` are those that the owner can see.
 */
export function whyExerciseClosed(
  { exercise, assignmentId, practice, role }: ExerciseSession,
  assignments: AssignmentView[],
): string | undefined {
  if (!role) return CLOSED;
  if (practice) return whyNoPractice(assignments, exercise);
  // Apart from practice, only staff open an exercise outside an assignment.
  if (!assignmentId) return role === "student" ? CLOSED : undefined;
  const assignment = assignments.find(({ id }) => id === assignmentId);
  if (!assignment?.exercises.some(({ slug }) => slug === exercise)) return CLOSED;
  // A student who opened it while they were staff has a session, but has not started the clock.
  if (isTimed(assignment) && assignment.sitting?.state === "waiting") return CLOSED;
  return whyOver(assignment);
}

/** Refuses a student whose time in an assignment is up. */
export function requireTimeLeft(assignment: Pick<AssignmentView, "title" | "sitting">): void {
  const refusal = whyOver(assignment);
  if (refusal) throw new LabError("conflict", refusal);
}

function whyOver({
  title,
  sitting,
}: Pick<AssignmentView, "title" | "sitting">): string | undefined {
  if (sitting?.state !== "over") return undefined;
  if (!sitting.startedAt) return `"${title}" has closed. Ask your instructor for an extension.`;
  const ending = sitting.handedIn
    ? `You have handed in "${title}"`
    : `Your time in "${title}" is up`;
  return `${ending}. Your work is collected as it stood then.`;
}

/** Whether an assignment carries marks, and the student's time for it has not run out. */
export function isOpenForMarks({ dueAt, sitting, exercises }: AssignmentView, now: Date): boolean {
  if (!exercises.some(({ weight }) => weight > 0)) return false;
  return sitting?.startedAt ? sitting.state !== "over" : dueAt === null || new Date(dueAt) > now;
}
