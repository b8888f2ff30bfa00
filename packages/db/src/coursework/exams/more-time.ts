import {
  type ExtraTimeRequest,
  isTimed,
  LabError,
  plural,
  type SectionFilter,
  type TimeBackRequest,
} from "@shellyard/protocol";
import { withTimeBack } from "@shellyard/rules";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { type AssignmentActor, lockAssignment } from "../assignments/changes.ts";
import { lockDeadlines, updateDeadlines } from "../deadlines/deadlines.ts";
import { type Candidate, listCandidates, storeSitting } from "./sittings.ts";

/** Sets the minutes that one student has beyond the class's, before or after their start. */
export function setExtraTime(db: Db, by: AssignmentActor, given: ExtraTimeRequest): Promise<void> {
  const { assignmentId } = by;
  return db.transaction(async (tx) => {
    const title = await lockTimed(tx, by);
    const { userId } = await requireCandidate(tx, assignmentId, given.student);
    await storeSitting(tx, { assignmentId, userId }, { extraMinutes: given.minutes });
    await updateDeadlines(tx, { assignmentId, userId });
    const reason = `"${title}": ${plural(given.minutes, "minute")} of extra time.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "extra-time", studentId: userId, reason });
  });
}

/** Adds to the time of one student, or of all who did not choose to end. Returns how many got it. */
export function giveTimeBack(
  db: Db,
  by: AssignmentActor,
  given: TimeBackRequest & SectionFilter,
): Promise<number> {
  const { assignmentId } = by;
  return db.transaction(async (tx) => {
    const title = await lockTimed(tx, by);
    const one = given.student && (await requireCandidate(tx, assignmentId, given.student));
    if (one && !one.sitting?.startedAt) {
      const advice = "Give them extra time or an extension instead.";
      throw new LabError("conflict", `${one.login} has not started. ${advice}`);
    }
    const now = new Date();
    let count = 0;
    for (const { userId, sitting, ...terms } of one
      ? [one]
      : await listCandidates(tx, assignmentId, { sectionId: given.sectionId })) {
      if (!sitting?.startedAt || (sitting.handedInAt && !one)) continue;
      const { givenSeconds, handedInAt } = withTimeBack(terms, sitting, given.minutes, now);
      await storeSitting(tx, { assignmentId, userId }, { givenSeconds, handedInAt });
      count += 1;
    }
    await updateDeadlines(tx, { assignmentId });
    const whom = one ? "" : ` to ${plural(count, "student")}`;
    const reason = `"${title}": ${plural(given.minutes, "minute")} given back${whom}.`;
    const studentId = one ? one.userId : null;
    await appendAudit(tx, { ...by, kind: "staff", rule: "time-given-back", studentId, reason });
    return count;
  });
}

/** Returns its title. */
async function lockTimed(tx: Db, by: AssignmentActor): Promise<string> {
  const assignment = await lockAssignment(tx, by);
  if (!isTimed(assignment)) {
    throw new LabError(
      "conflict",
      `"${assignment.title}" has no clock. Give an extension instead.`,
    );
  }
  await lockDeadlines(tx, assignment.id);
  return assignment.title;
}

async function requireCandidate(tx: Db, assignmentId: string, login: string): Promise<Candidate> {
  const [candidate] = await listCandidates(tx, assignmentId, { login });
  if (!candidate) throw new LabError("not_found", `"${login}" is not a student of this course.`);
  return candidate;
}
