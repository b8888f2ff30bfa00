import { LabError, LIMITS, type MarkedResult, type SessionEvent } from "@shellyard/protocol";
import { wasHelped } from "@shellyard/rules";
import { eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { append, type Lease, lockSession } from "../../sandboxes/sessions/log.ts";
import { practices } from "../../schema/practice.ts";
import type { GradedWork } from "../attempts/attempts.ts";
import { effortSoFar } from "../attempts/effort.ts";

type Practice = Omit<typeof practices.$inferSelect, "workspaceId">;

/** Undefined for a workspace that is not for practice. */
export async function readPractice(db: Db, workspaceId: string): Promise<Practice | undefined> {
  const [row] = await db.select().from(practices).where(eq(practices.workspaceId, workspaceId));
  if (!row) return undefined;
  const { workspaceId: _workspaceId, ...practice } = row;
  return practice;
}

/** Keeps a result in place of the last. It is no attempt, and its files are not kept. */
export function recordPracticeCheck(
  db: Db,
  lease: Lease,
  { result, answers = {}, at }: GradedWork,
): Promise<{ marked: MarkedResult; event: SessionEvent }> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    const ours = eq(practices.workspaceId, workspaceId);
    const { checks, solved } = only(await tx.select().from(practices).where(ours));
    if (checks >= LIMITS.exerciseAttempts) {
      const most = `A variant can be checked ${LIMITS.exerciseAttempts} times.`;
      throw new LabError("rate_limited", `${most} Start a new one.`);
    }
    // Checking solved work again shows nothing new.
    const pass = result.passed &&
      !solved && {
        solved: true,
        passedAt: at,
        helped: wasHelped(await effortSoFar(tx, workspaceId)),
      };
    await tx
      .update(practices)
      .set({ checks: checks + 1, result, answers, ...pass })
      .where(ours);
    const event = await append(tx, lease, { type: "check.result", data: result });
    return { marked: result, event };
  });
}
