import {
  type Db,
  type OwnTerms,
  openExerciseSession,
  openSession,
  type WorkspaceOwner,
} from "@shellyard/db";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import { LabError } from "@shellyard/protocol";
import { requireNoOtherExam } from "../../shared/access/during-exam.ts";
import { assignmentOf, type Member } from "../../shared/coursework/assignments.ts";
import { adoptShipped } from "../../shared/coursework/library.ts";
import type { Lab } from "../../shared/lab/lab.ts";
import { enterPractice } from "./enter-practice.ts";
import { enterAssignment } from "./start-sitting.ts";

interface Choice {
  assignmentId?: string | null;
  exercise?: string | null;
  accessCode?: string | null;
  freshVariant?: boolean;
}

/** The workspace that someone asks for: free practice, an assigned exercise, or one to practise or try out. */
export async function chooseWorkspace(
  lab: Lab,
  member: Member,
  { assignmentId, exercise, accessCode, freshVariant = false }: Choice,
): Promise<WorkspaceOwner> {
  const { db } = lab;
  await requireNoOtherExam(db, member.user.id, assignmentId);
  const owner = { userId: member.user.id, courseId: member.course.id };
  if (!assignmentId && exercise && member.course.role === "student") {
    return enterPractice(lab, { ...owner, exercise }, freshVariant);
  }
  if (freshVariant) {
    const needs = "Give an `exercise` that you have solved as a student, and no `assignmentId`.";
    throw new LabError("invalid", `Only practice has fresh variants. ${needs}`);
  }
  if (assignmentId) {
    const terms = await enterAssignment(lab, member, assignmentId, accessCode);
    const { id, title, exercises } = terms;
    const chosen = exercise
      ? exercises.find(({ slug }) => slug === exercise)
      : await nextExercise(db, member, terms);
    if (!chosen) throw new LabError("not_found", `"${title}" has no exercise named "${exercise}".`);
    return { ...owner, assignmentId: id, exercise: chosen.slug };
  }
  if (!exercise) return owner;
  await adoptShipped(db, owner.courseId, [exercise]);
  return { ...owner, exercise };
}

/** The first that someone has not passed, or else the last. */
async function nextExercise(
  db: Db,
  member: Member,
  terms: OwnTerms,
): Promise<{ slug: string } | undefined> {
  if (!terms.hasBegun) return terms.exercises[0];
  const { exercises } = await assignmentOf(db, member, terms.id);
  return exercises.find(({ passed }) => !passed) ?? exercises.at(-1);
}

/** The id of the live session on a workspace, or else of a new one. */
export function sessionOn(db: Db, owner: WorkspaceOwner): Promise<string> {
  if (!owner.exercise) return openSession(db, owner);
  return openExerciseSession(db, owner, (version, seed) =>
    variantOf(unpackExercise(version), seed),
  );
}
