import { LabError } from "@shellyard/protocol";
import { and, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { approvals } from "../../schema/sessions.ts";
import { append, lockSession, type Writer } from "./log.ts";

type Approval = typeof approvals.$inferSelect;
export type ApprovalAnswer = NonNullable<Approval["answer"]>;

export async function findApproval(
  db: Db,
  sessionId: string,
  id: string,
): Promise<Approval | undefined> {
  const [approval] = await db
    .select()
    .from(approvals)
    .where(and(eq(approvals.id, id), eq(approvals.sessionId, sessionId)));
  return approval;
}

/**
 * Answers an approval and returns the answer that stands: the first one given, or `expired` once
 * its time is up. So a double click records one answer, and runs the command once.
 */
export function answerApproval(
  db: Db,
  writer: Writer,
  approvalId: string,
  given: ApprovalAnswer,
): Promise<ApprovalAnswer> {
  return db.transaction(async (tx) => {
    await lockSession(tx, writer);
    const approval = await findApproval(tx, writer.sessionId, approvalId);
    if (!approval) throw new LabError("not_found", "This session has no such approval.");
    if (approval.answer) return approval.answer;

    const answer = approval.expiresAt <= new Date() ? "expired" : given;
    const lapsed = answer === "expired" || answer === "cancelled" ? answer : undefined;
    const data = { approvalId, approve: answer === "approved", lapsed };
    await append(tx, writer, { type: "approval.answered", data });
    return answer;
  });
}
