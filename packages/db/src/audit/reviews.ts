import { type AuditReview, LabError } from "@shellyard/protocol";
import { and, eq, inArray } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { audit, auditReviews } from "../schema/audit.ts";
import { appendAudit } from "./chain.ts";
import type { CourseAction } from "./course-action.ts";
import { nameRows } from "./ranges.ts";

/** Marks rows as reviewed, or takes the mark back. A row keeps its first reviewer. */
export function reviewAudit(db: Db, by: CourseAction, review: AuditReview): Promise<void> {
  const { courseId, actorId } = by;
  // In order, so that two reviews of the same rows cannot deadlock.
  const seqs = [...new Set(review.seqs)].sort((a, b) => a - b);
  const among = (table: typeof audit | typeof auditReviews) =>
    and(eq(table.courseId, courseId), inArray(table.seq, seqs));

  return db.transaction(async (tx) => {
    const rows = await tx.select({ seq: audit.seq }).from(audit).where(among(audit));
    const unknown = new Set(seqs).difference(new Set(rows.map(({ seq }) => seq)));
    if (unknown.size > 0) {
      throw new LabError("not_found", `The audit has no ${nameRows(unknown)}. Nothing was marked.`);
    }

    const marks = seqs.map((seq) => ({ courseId, seq, reviewerId: actorId }));
    const changed = review.reviewed
      ? await tx.insert(auditReviews).values(marks).onConflictDoNothing().returning()
      : await tx.delete(auditReviews).where(among(auditReviews)).returning();
    if (changed.length === 0) return;
    const which = nameRows(changed.map(({ seq }) => seq));
    const reason = `Marked ${which} as ${review.reviewed ? "reviewed" : "not reviewed"}.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "audit-reviewed", reason });
  });
}
