import { storable } from "@shellyard/protocol";
import { and, desc, eq, lt, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenRow, prepared } from "../../postgres/prepared.ts";
import { type Lease, lockSession } from "../../sandboxes/sessions/log.ts";
import { attempts } from "../../schema/assignments.ts";
import { starts } from "../../schema/marking.ts";
import { snapshots } from "../../schema/workspaces.ts";
import type { Attempt } from "../attempts/attempts.ts";

type Start = typeof starts.$inferSelect;

const lastAttemptNumber = sql`(select coalesce(max(${attempts.number}), 0) from ${attempts}
  where ${attempts.workspaceId} = ${given("workspaceId")})`;

const dropUnusedStart = prepared((db) => {
  const isUnused = and(
    eq(starts.workspaceId, given("workspaceId")),
    eq(starts.afterAttempt, lastAttemptNumber),
  );
  const unused = db.$with("unused").as(db.delete(starts).where(isUnused).returning());
  return db
    .with(unused)
    .update(snapshots)
    .set({ pinned: false })
    .from(unused)
    .where(eq(snapshots.id, unused.snapshotId));
});

const insertStart = prepared((db) => {
  const pin = db
    .update(snapshots)
    .set({ pinned: true })
    .where(eq(snapshots.id, given("snapshotId")));
  return db
    .with(db.$with("pin").as(pin))
    .insert(starts)
    .values({
      ...givenRow("workspaceId", "snapshotId", "secrets"),
      afterAttempt: lastAttemptNumber,
    });
});

/**
 * Keeps the saved files with which a student has just begun, so that staff can tell the student's
 * work from them. An earlier start on which no attempt was made is let go.
 */
export function recordStart(
  db: Db,
  lease: Lease,
  { snapshotId, secrets }: Pick<Start, "snapshotId" | "secrets">,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    await dropUnusedStart(tx, { workspaceId });
    await insertStart(tx, { workspaceId, snapshotId, secrets: secrets.map(storable) });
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
