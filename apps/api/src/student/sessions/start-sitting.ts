import { type OwnTerms, requireAssignment, startSitting } from "@shellyard/db";
import { LabError } from "@shellyard/protocol";
import { isAccessCode, requireTimeLeft } from "@shellyard/rules";
import { type Member, termsOf } from "../../shared/coursework/assignments.ts";
import type { Lab } from "../../shared/lab/lab.ts";

/** An assignment that someone is opening. If a student has yet to start it, this starts it. */
export async function enterAssignment(
  lab: Lab,
  member: Member,
  assignmentId: string,
  accessCode: string | null | undefined,
): Promise<OwnTerms> {
  const assignment = await termsOf(lab.db, member, assignmentId);
  requireTimeLeft(assignment);
  if (assignment.sitting?.state !== "waiting") return assignment;

  if (assignment.needsCode) await requireCode(lab, member, assignment, accessCode);
  await startSitting(lab.db, { assignmentId: assignment.id, userId: member.user.id });
  if (assignment.exam) await lab.viewers.review();
  return termsOf(lab.db, member, assignmentId);
}

async function requireCode(
  { db, accessCodeLimits }: Lab,
  { user, course }: Member,
  { id, title }: OwnTerms,
  typed: string | null | undefined,
): Promise<void> {
  if (!typed) throw new LabError("forbidden", `"${title}" needs its access code to start.`);
  await accessCodeLimits.count(user.id, id);
  const { accessCode } = await requireAssignment(db, { courseId: course.id, assignmentId: id });
  if (accessCode === null || isAccessCode(typed, accessCode)) return;
  throw new LabError("forbidden", "That is not the access code. Your clock has not started.");
}
