import { storable } from "@shellyard/protocol";
import { and, desc, eq, lt } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { type Lease, lockSession } from "../../sandboxes/sessions/log.ts";
import { starts } from "../../schema/marking.ts";
import { snapshots } from "../../schema/workspaces.ts";
import { type Attempt, latestAttempt } from "../attempts/attempts.ts";

type Start = typeof starts.$inferSelect;

/**
 * Keeps the saved files with which a student has just begun, so that staff can tell the student's
 * work from them. An earlier start on which no attempt was made is let go.
 */
export function recordStart(
  db: Db,
  lease: Lease,
  given: Pick<Start, "snapshotId" | "secrets">,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    const afterAttempt = (await latestAttempt(tx, workspaceId))?.number ?? 0;
    const [unused] = await tx
      .delete(starts)
      .where(and(eq(starts.workspaceId, workspaceId), eq(starts.afterAttempt, afterAttempt)))
      .returning();
    if (unused) await setPinned(tx, unused.snapshotId, false);
    await setPinned(tx, given.snapshotId, true);
    const secrets = given.secrets.map(storable);
    await tx.insert(starts).values({ ...given, secrets, workspaceId, afterAttempt });
  });
}

/** The start from which an attempt was made. */
export async function startBefore(
  db: Db,
  { workspaceId, number }: Pick<Attempt, "workspaceId" | "number">,
): Promise<Start | undefined> {
  const [start] = await db
    .select()
    .from(starts)
    .where(and(eq(starts.workspaceId, workspaceId), lt(starts.afterAttempt, number)))
    .orderBy(desc(starts.afterAttempt))
    .limit(1);
  return start;
}

async function setPinned(tx: Db, snapshotId: string, pinned: boolean): Promise<void> {
  await tx.update(snapshots).set({ pinned }).where(eq(snapshots.id, snapshotId));
}
