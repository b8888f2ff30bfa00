import { asc, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { memberships } from "../../schema/courses.ts";

/** Records something done to an account in the audit of each course that the account is in. */
export async function auditAccount(
  tx: Db,
  userId: string,
  entry: { actorId: string | null; rule: string; reason: string },
): Promise<void> {
  const courses = await tx
    .select({ courseId: memberships.courseId })
    .from(memberships)
    .where(eq(memberships.userId, userId))
    // Each chain is locked in turn, so everyone must take them in one order.
    .orderBy(asc(memberships.courseId));
  for (const { courseId } of courses) {
    await appendAudit(tx, { ...entry, kind: "staff", courseId, studentId: userId });
  }
}
