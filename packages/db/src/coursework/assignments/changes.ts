import { type AssignmentChange, type ExerciseSummary, LabError, LIMITS } from "@shellyard/protocol";
import { momentOf } from "@shellyard/rules";
import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import { timeZoneOf } from "../../people/courses/course-time.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { assignedExercises, assignments, attempts } from "../../schema/assignments.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { updateDeadlines } from "../deadlines/deadlines.ts";
import { changeSectionTimes } from "../deadlines/section-times.ts";
import { exercisesOf } from "../exercises/assigned.ts";
import { type CourseActor, lockCoursework } from "../exercises/authorship.ts";
import { listExercises } from "../exercises/versions.ts";
import { requireEnoughToDraw, requireSameStart } from "./valid-terms.ts";

export interface AssignmentActor extends CourseActor {
  assignmentId: string;
}

export type Assignment = typeof assignments.$inferSelect;
type Times = Pick<Assignment, "opensAt" | "dueAt">;

const NO_LIMITS = { minutes: null, exam: false, maxAttempts: null, draw: null };

/** Sets an assignment, open at once unless it says otherwise, and returns its id. */
export function createAssignment(
  db: Db,
  by: CourseActor,
  { exercises, sectionTimes, ...given }: AssignmentChange & { exercises: string[] },
): Promise<string> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const most = LIMITS.courseAssignments;
    if ((await tx.$count(assignments, eq(assignments.courseId, courseId))) >= most) {
      throw new LabError("conflict", `A course can have ${most} assignments. Delete one first.`);
    }
    const titles = await requireAssignable(tx, courseId, exercises);
    const title = given.title ?? only(titles.slice(0, 1));
    const times = await timesOf(tx, courseId, given, { opensAt: new Date(), dueAt: null });
    const values = { ...given, ...times, title, courseId };
    requireEnoughToDraw(given.draw, exercises);
    const { id } = only(await tx.insert(assignments).values(values).returning());
    await setExercises(tx, id, exercises);
    const ofSections = await changeSectionTimes(tx, { id, courseId, ...times }, sectionTimes);
    const { minutes = null, exam = false, maxAttempts = null, draw = null } = given;
    const limits = describeChanges<AssignmentChange>(NO_LIMITS, {
      minutes,
      exam,
      maxAttempts,
      draw,
    });
    const reason = sentences(`Set "${title}": ${exercises.join(", ")}.`, limits, ofSections);
    const rule = "assignment-created";
    await appendAudit(tx, { ...by, assignmentId: id, kind: "staff", rule, reason });
    return id;
  });
}

/** Replaces the fields that are given. Attempts at an exercise that is taken out are kept. */
export function changeAssignment(
  db: Db,
  by: AssignmentActor,
  change: AssignmentChange,
): Promise<void> {
  return db.transaction(async (tx) => {
    const before = await lockAssignment(tx, by);
    const changes = await applyChange(tx, before, change);
    if (!changes) return;
    const reason = `"${before.title}": ${changes}`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "assignment-changed", reason });
  });
}

/** Changes an assignment that is locked, and says in words what differs. Empty if nothing. */
export async function applyChange(
  tx: Db,
  before: Assignment,
  change: AssignmentChange,
): Promise<string> {
  const { sectionTimes, ...ofClass } = change;
  const { exercises, ...terms } = ofClass;
  const values = { ...terms, ...(await timesOf(tx, before.courseId, terms, before)) };
  const had = await exercisesOf(tx, before.id);
  const changes = sentences(
    describeChanges({ ...before, exercises: had }, { ...ofClass, ...values }),
    await changeSectionTimes(tx, { ...before, ...values }, sectionTimes),
  );
  if (!changes) return "";

  const published = before.opensAt === null && values.opensAt !== null;
  const newToStudents = (exercises ?? had).filter((slug) => published || !had.includes(slug));
  await requireAssignable(tx, before.courseId, newToStudents);
  requireEnoughToDraw(terms.draw === undefined ? before.draw : terms.draw, exercises ?? had);
  await requireSameStart(tx, before, { ...before, ...values });
  await tx
    .update(assignments)
    .set({ ...values, ...(published && { plannedOpensAt: null }) })
    .where(eq(assignments.id, before.id));
  if (exercises) await setExercises(tx, before.id, exercises);
  await updateDeadlines(tx, { assignmentId: before.id });
  return changes;
}

/** Deletes an assignment that nobody has a mark for, with any work begun on it. */
export function deleteAssignment(db: Db, by: AssignmentActor): Promise<void> {
  return db.transaction(async (tx) => {
    const { id, courseId, title } = await lockAssignment(tx, by);
    const begun = and(eq(workspaces.courseId, courseId), eq(workspaces.assignmentId, id));
    // The lock makes an attempt that is being recorded count, or else wait.
    const held = await tx.select({ id: workspaces.id }).from(workspaces).where(begun).for("update");
    const ids = held.map((workspace) => workspace.id);
    const byHand = and(eq(gradeOverrides.assignmentId, id), isNotNull(gradeOverrides.mark));
    const attempted = await tx.$count(attempts, inArray(attempts.workspaceId, ids));
    if (attempted || (await tx.$count(gradeOverrides, byHand))) {
      const advice = "To hide it and keep their marks, make it a draft.";
      throw new LabError("conflict", `Students have marks for "${title}". ${advice}`);
    }
    await tx.delete(workspaces).where(begun);
    await tx.delete(assignments).where(eq(assignments.id, id));
    const reason = `Deleted "${title}".`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "assignment-deleted", reason });
  });
}

export async function lockAssignment(tx: Db, by: AssignmentActor): Promise<Assignment> {
  await lockCoursework(tx, by.courseId);
  return requireAssignment(tx, by);
}

export async function requireAssignment(
  db: Db,
  { courseId, assignmentId }: Pick<AssignmentActor, "courseId" | "assignmentId">,
): Promise<Assignment> {
  const [assignment] = await db
    .select()
    .from(assignments)
    .where(and(eq(assignments.id, assignmentId), eq(assignments.courseId, courseId)));
  if (!assignment) throw new LabError("not_found", "This course has no such assignment.");
  return assignment;
}

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(" ");
}

async function timesOf(
  tx: Db,
  courseId: string,
  given: Pick<AssignmentChange, keyof Times>,
  otherwise: Times,
): Promise<Times> {
  const timeZone = await timeZoneOf(tx, courseId);
  const moment = (field: keyof Times): Date | null => {
    const time = given[field];
    if (time === undefined) return otherwise[field];
    return time === null ? null : momentOf(time, timeZone);
  };
  const [opensAt, dueAt] = [moment("opensAt"), moment("dueAt")];
  if (opensAt && dueAt && dueAt <= opensAt) {
    throw new LabError("invalid", "The due time must come after the opening time.");
  }
  return { opensAt, dueAt };
}

async function setExercises(tx: Db, assignmentId: string, slugs: string[]): Promise<void> {
  await tx.delete(assignedExercises).where(eq(assignedExercises.assignmentId, assignmentId));
  await tx
    .insert(assignedExercises)
    .values(slugs.map((exercise, position) => ({ assignmentId, exercise, position })));
}

/** The exercises' titles. Refuses one that the course lacks, or that students could not be given. */
async function requireAssignable(tx: Db, courseId: string, slugs: string[]): Promise<string[]> {
  const library = await listExercises(tx, courseId);
  return slugs.map((slug) => {
    const exercise = library.find((candidate) => candidate.slug === slug);
    if (!exercise) throw new LabError("not_found", `There is no exercise named "${slug}".`);
    if (exercise.assignable) return exercise.title;
    throw new LabError("conflict", `"${slug}" ${whyNotAssignable(exercise)}`);
  });
}

function whyNotAssignable({ starter, state }: Pick<ExerciseSummary, "starter" | "state">): string {
  if (starter) return "is still the example that it began as. Write it, and save it first.";
  const why = state === "failed" ? "failed verification" : "is still being verified";
  return `${why}. Only a proven exercise can be assigned.`;
}
