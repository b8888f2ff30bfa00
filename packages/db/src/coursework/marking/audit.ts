import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { lockCoursework } from "../exercises/authorship.ts";
import { type Grade, listGrades } from "../grades/grades.ts";
import { auditedMark } from "./grade-changes.ts";
import { type AssignedExercise, requireAssigned } from "./handed-in.ts";

/** Someone who acts on the marking of one exercise. */
export interface Marker extends AssignedExercise {
  actorId: string;
}

interface Entry {
  rule: string;
  what: string;
  studentId?: string;
}

/** Locks a course's marking, so that the audit records the true marks before and after a change. */
export async function lockMarking(tx: Db, of: AssignedExercise): Promise<void> {
  await lockCoursework(tx, of.courseId);
  await requireAssigned(tx, of);
}

export async function auditMarking(tx: Db, by: Marker, ...entries: Entry[]): Promise<void> {
  const { courseId, assignmentId, actorId } = by;
  const { assignment } = await requireAssigned(tx, by);
  for (const { rule, what, studentId } of entries) {
    const reason = `"${assignment}", ${by.exercise}: ${what}`;
    await appendAudit(tx, {
      courseId,
      assignmentId,
      actorId,
      studentId,
      kind: "staff",
      rule,
      reason,
    });
  }
}

/** Makes a change, and says in words how it moved each student's mark, by their id. */
export async function marksMovedBy(
  tx: Db,
  { courseId, assignmentId, exercise, userId }: AssignedExercise & { userId?: string },
  change: () => Promise<unknown>,
): Promise<Map<string, string>> {
  const read = async (): Promise<Grade[]> =>
    (await listGrades(tx, { courseId, assignmentId, userId })).filter(
      (grade) => grade.exercise === exercise,
    );
  const before = new Map((await read()).map((grade) => [grade.userId, grade.earned]));
  await change();
  const moved = new Map<string, string>();
  for (const { userId, earned, override } of await read()) {
    const was = before.get(userId) ?? null;
    if (was === earned) continue;
    const stands = override === null ? "" : ` The override of ${auditedMark(override)} stands.`;
    moved.set(userId, `The mark went from ${auditedMark(was)} to ${auditedMark(earned)}.${stands}`);
  }
  return moved;
}
