import type { CourseRole } from "@shellyard/protocol";
import { type Clock, deadlineOf, type TimeTerms } from "./sitting.ts";

/** One person's work at one exercise of an assignment. */
interface BegunWork extends TimeTerms {
  /** Null for a draft. */
  opensAt: Date | null;
  /** Null if the exercise has been taken out of the assignment. */
  assignedExercise: string | null;
  /** Null for someone who has left the course. Their work is collected, in case they return. */
  role: CourseRole | null;
  sitting: Clock | null;
  givenUpAt: Date | null;
  /** A deadline before this moment collects nothing. */
  collectsFrom: Date;
}

/** When work is collected: at the deadline, or when the student gave the step up. Null is never. */
export function collectionTime(work: BegunWork): Date | null {
  if (!work.opensAt || !work.assignedExercise || (work.role ?? "student") !== "student")
    return null;
  const at = earlierOf(deadlineOf(work, work.sitting), work.givenUpAt);
  return at && at >= work.collectsFrom ? at : null;
}

function earlierOf(a: Date | null, b: Date | null): Date | null {
  return a && b && b < a ? b : (a ?? b);
}
