import type { AssignmentView } from "@shellyard/protocol";
import { type ReferenceTerms, referenceTerms, type SetStep } from "@shellyard/rules";
import { and, eq, inArray, isNotNull, or } from "drizzle-orm";
import { findCourse } from "../../people/courses/courses.ts";
import type { Db } from "../../postgres/connection.ts";
import type { WorkspaceOwner } from "../../sandboxes/sessions/sessions.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { listAssignments } from "../assignments/list.ts";
import { lockDeadlines, updateDeadlines } from "../deadlines/deadlines.ts";
import { readWeightings } from "../exercises/weights.ts";

/** On what terms someone may see the solutions of `steps`. Staff and practice have them freely. */
export async function readReferenceTerms(
  db: Db,
  { courseId, userId, assignmentId }: WorkspaceOwner,
  steps: string[],
): Promise<ReferenceTerms> {
  const role = (await findCourse(db, userId, courseId))?.role ?? "student";
  if (!assignmentId || role !== "student") return { offered: true, givesUp: [] };
  const [settings, theirs, weightingOf] = await Promise.all([
    listSettings(db, courseId, userId, steps),
    listAssignments(db, { courseId, userId, role }),
    readWeightings(db, courseId),
  ]);
  const earlier = settings
    .filter(({ exercise }) => weightingOf(exercise).weight > 0)
    .flatMap((setting) => asSetFor(theirs, setting) ?? []);
  return referenceTerms(earlier, assignmentId);
}

/** Ends a student's work on some steps. What they have saved is collected, as at a deadline. */
export function giveUpSteps(db: Db, userId: string, steps: SetStep[]): Promise<void> {
  const inLockOrder = steps.toSorted((a, b) => a.assignmentId.localeCompare(b.assignmentId));
  return db.transaction(async (tx) => {
    for (const { assignmentId, exercise } of inLockOrder) {
      await lockDeadlines(tx, assignmentId);
      const row = { assignmentId, userId, exercise, at: new Date() };
      await tx.insert(givenUpSteps).values(row).onConflictDoNothing();
      await updateDeadlines(tx, { assignmentId, userId });
    }
  });
}

type Setting = Omit<SetStep, "title" | "state" | "solved"> & { givenUpAt: Date | null };

/** A draft may never be published, so it counts only if it is an exam. */
function listSettings(
  db: Db,
  courseId: string,
  userId: string,
  steps: string[],
): Promise<Setting[]> {
  const { assignmentId, exercise } = assignedExercises;
  const { exam, resultsHeld } = assignments;
  return db
    .select({ assignmentId, exercise, exam, resultsHeld, givenUpAt: givenUpSteps.at })
    .from(assignedExercises)
    .innerJoin(assignments, eq(assignments.id, assignmentId))
    .leftJoin(
      givenUpSteps,
      and(
        eq(givenUpSteps.userId, userId),
        eq(givenUpSteps.assignmentId, assignmentId),
        eq(givenUpSteps.exercise, exercise),
      ),
    )
    .where(
      and(
        eq(assignments.courseId, courseId),
        inArray(exercise, steps),
        or(isNotNull(assignments.opensAt), eq(exam, true)),
      ),
    );
}

/** Undefined for an exercise of a pool that the student did not draw. */
function asSetFor(theirs: AssignmentView[], setting: Setting): SetStep | undefined {
  const { givenUpAt, ...step } = setting;
  const own = theirs.find(({ id }) => id === step.assignmentId);
  const untitled = { ...step, title: step.exercise, solved: false };
  if (!own || own.sitting?.state === "waiting") return { ...untitled, state: "to-come" };
  const state = givenUpAt || own.sitting?.state === "over" ? "closed" : "open";
  const part = own.exercises.find(({ slug }) => slug === step.exercise);
  if (part) return { ...step, state, title: part.title, solved: part.passed };
  // Someone who missed an exam has drawn nothing, and may yet be given an extension.
  return own.sitting?.startedAt ? undefined : { ...untitled, state };
}
