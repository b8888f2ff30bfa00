import { type Db, openExerciseSession, openSession, type WorkspaceOwner } from "@shellyard/db";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import { LabError } from "@shellyard/protocol";
import { requireNoOtherExam } from "../access/during-exam.ts";
import type { Member } from "../assignments/access.ts";
import { adoptShipped } from "../exercises/library.ts";
import type { Lab } from "../lab.ts";
import { enterAssignment } from "./start-sitting.ts";

interface Choice {
  assignmentId?: string | null;
  exercise?: string | null;
  accessCode?: string | null;
}

/** The workspace that someone asks for: free practice, an assigned exercise, or one to try out. */
export async function chooseWorkspace(
  lab: Lab,
  member: Member,
  { assignmentId, exercise, accessCode }: Choice,
): Promise<WorkspaceOwner> {
  const { db } = lab;
  await requireNoOtherExam(db, member.user.id, assignmentId);
  const owner = { userId: member.user.id, courseId: member.course.id };
  if (assignmentId) {
    const { id, title, exercises } = await enterAssignment(lab, member, assignmentId, accessCode);
    const chosen = exercise
      ? exercises.find(({ slug }) => slug === exercise)
      : (exercises.find(({ passed }) => !passed) ?? exercises.at(-1));
    if (!chosen) throw new LabError("not_found", `"${title}" has no exercise named "${exercise}".`);
    return { ...owner, assignmentId: id, exercise: chosen.slug };
  }
  if (!exercise) return owner;
  if (member.course.role === "student") {
    throw new LabError("forbidden", "Open an exercise from its assignment.");
  }
  await adoptShipped(db, owner.courseId, [exercise]);
  return { ...owner, exercise };
}

/** The id of the live session on a workspace, or else of a new one. */
export function sessionOn(db: Db, owner: WorkspaceOwner): Promise<string> {
  if (!owner.exercise) return openSession(db, owner);
  return openExerciseSession(db, owner, (version, seed) =>
    variantOf(unpackExercise(version), seed),
  );
}
