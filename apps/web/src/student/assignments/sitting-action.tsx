import type { AssignmentView } from "@shellyard/protocol";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { sittingHref } from "../../shared/assignments/queries.ts";
import { Badge } from "../../shared/ui/badge.tsx";
import { plural } from "../../shared/ui/format.ts";
import { useCourse } from "../../shared/viewer/viewer.ts";

/** In a student's list: the link to an assignment that has a sitting, or how it ended. */
export function SittingAction({ assignment }: { assignment: AssignmentView }): ReactNode {
  const courseId = useCourse().id;
  const { id: assignmentId, sitting } = assignment;
  if (sitting?.state === "over") {
    if (!sitting.startedAt) return <Badge>Closed</Badge>;
    return <Badge tone="run">{sitting.handedIn ? "Handed in" : "Collected"}</Badge>;
  }
  return (
    <Link
      className="button"
      data-variant="primary"
      data-small
      href={sittingHref({ courseId, assignmentId })}
    >
      {sitting?.state === "running" ? "Continue" : "Start…"}
    </Link>
  );
}

/** An assignment's limits in a line. Empty if it has none. */
export function describeLimits(assignment: AssignmentView): string {
  const { exam, minutes, sitting, draw, maxAttempts, resultsHeld } = assignment;
  return [
    exam && "Exam.",
    minutes !== null && `${plural(minutes + (sitting?.extraMinutes ?? 0), "minute")}.`,
    draw !== null && `${plural(draw, "exercise")}, drawn at random.`,
    maxAttempts !== null && `${plural(maxAttempts, "attempt")} at each exercise.`,
    resultsHeld && "Results are held until your instructor releases them.",
  ]
    .filter(Boolean)
    .join(" ");
}
