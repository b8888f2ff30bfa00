import type { EventData, SessionEvent } from "@shellyard/protocol";
import { desc, eq, inArray } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { changes } from "../schema/workspaces.ts";
import { append, type Lease, lockSession } from "../sessions/log.ts";

export type Change = typeof changes.$inferSelect;

/** How many of the tutor's changes can be undone, one after another. */
export const UNDO_DEPTH = 20;

const newestFirst = desc(changes.position);

export function recordChange(
  db: Db,
  lease: Lease,
  data: EventData<"change.recorded">,
  snapshots: Pick<Change, "beforeId" | "afterId">,
): Promise<SessionEvent> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    const event = await append(tx, lease, { type: "change.recorded", data });
    await tx.insert(changes).values({ ...data, ...snapshots, workspaceId });
    const tooOld = tx
      .select({ commandId: changes.commandId })
      .from(changes)
      .where(eq(changes.workspaceId, workspaceId))
      .orderBy(newestFirst)
      .offset(UNDO_DEPTH);
    await tx.delete(changes).where(inArray(changes.commandId, tooOld));
    return event;
  });
}

export async function lastChange(db: Db, workspaceId: string): Promise<Change | undefined> {
  const ours = eq(changes.workspaceId, workspaceId);
  const [change] = await db.select().from(changes).where(ours).orderBy(newestFirst).limit(1);
  return change;
}

export function recordUndo(
  db: Db,
  lease: Lease,
  data: EventData<"change.undone">,
): Promise<SessionEvent> {
  return db.transaction(async (tx) => {
    const event = await append(tx, lease, { type: "change.undone", data });
    await tx.delete(changes).where(eq(changes.commandId, data.commandId));
    return event;
  });
}
