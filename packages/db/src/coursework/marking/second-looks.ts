import { LabError, type SecondLook } from "@shellyard/protocol";
import { and, asc, eq, isNull } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { secondLooks } from "../../schema/marking.ts";
import { auditMarking } from "./audit.ts";
import { type AttemptMarker, lockWork } from "./holds.ts";

/** Oldest first. */
export async function listSecondLooks(db: Db, workspaceId: string): Promise<SecondLook[]> {
  const rows = await db
    .select()
    .from(secondLooks)
    .where(eq(secondLooks.workspaceId, workspaceId))
    .orderBy(asc(secondLooks.askedAt));
  return rows.map(({ reason, askedAt, reply }) => ({
    reason,
    askedAt: askedAt.toISOString(),
    reply,
  }));
}

export function answerSecondLook(db: Db, by: AttemptMarker, reply: string): Promise<void> {
  return db.transaction(async (tx) => {
    const { marker, work } = await lockWork(tx, by);
    const answered = await tx
      .update(secondLooks)
      .set({ reply, answeredAt: new Date() })
      .where(and(eq(secondLooks.workspaceId, work.workspaceId), isNull(secondLooks.reply)))
      .returning();
    if (answered.length === 0) {
      throw new LabError("conflict", "This student has no request that waits for an answer.");
    }
    const what = `Answered a request for a second look: "${reply}"`;
    await auditMarking(tx, marker, { rule: "second-look", what, studentId: work.userId });
  });
}
