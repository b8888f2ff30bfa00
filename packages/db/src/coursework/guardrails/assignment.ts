import {
  type AssignmentGuardrails,
  DEFAULT_GUARDRAILS,
  type GuardrailsEdit,
  mergeEdit,
} from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignments } from "../../schema/assignments.ts";
import { type AssignmentActor, lockAssignment, requireAssignment } from "../assignments/changes.ts";

const NONE: AssignmentGuardrails = { ...DEFAULT_GUARDRAILS, profile: null };

export async function readAssignmentGuardrails(
  db: Db,
  which: Pick<AssignmentActor, "courseId" | "assignmentId">,
): Promise<AssignmentGuardrails> {
  return { ...NONE, ...(await requireAssignment(db, which)).guardrails };
}

/** Replaces the fields that are given, records who did, and returns them all. */
export function changeAssignmentGuardrails(
  db: Db,
  by: AssignmentActor,
  edit: GuardrailsEdit<AssignmentGuardrails>,
): Promise<AssignmentGuardrails> {
  return db.transaction(async (tx) => {
    const { id, title, guardrails } = await lockAssignment(tx, by);
    const before = { ...NONE, ...guardrails };
    const change = mergeEdit(before, edit);
    const changes = describeChanges(before, change);
    if (!changes) return before;
    const after = { ...before, ...change };
    await tx
      .update(assignments)
      .set({ guardrails: { ...after, profile: after.profile ?? undefined } })
      .where(eq(assignments.id, id));
    const reason = `"${title}": ${changes}`;
    await appendAudit(tx, { ...by, kind: "guardrails", rule: "assignment-guardrails", reason });
    return after;
  });
}
