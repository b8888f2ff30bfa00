import { type SessionEvent, storable } from "@shellyard/protocol";
import { and, desc, eq, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { given, givenRow, prepared } from "../../postgres/prepared.ts";
import { changes, type Reversal } from "../../schema/workspaces.ts";
import { append, type Lease, lockSession } from "../sessions/log.ts";

export type { Reversal };
export type Change = typeof changes.$inferSelect;

/** How many of the tutor's changes can be undone one after another, and how many undos redone. */
export const UNDO_DEPTH = 20;
/** How many of a change's paths an event or a reply lists. */
export const PATHS_LISTED = 100;

const newestFirst = desc(changes.position);
const isOpen = isNull(changes.afterId);

const insertChange = prepared((db) =>
  db.insert(changes).values(givenRow("workspaceId", "commandId", "command", "beforeId", "outset")),
);

/** Opens a change, before its command runs. */
export function beginChange(
  db: Db,
  lease: Lease,
  change: Pick<Change, "commandId" | "command" | "beforeId" | "outset">,
): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    await insertChange(tx, { ...change, command: storable(change.command), workspaceId });
  });
}

/** Adds to the `actions` in the open change's record of how things began, if a change is open. */
export function addStudentAction(db: Db, lease: Lease, action: object): Promise<void> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    const added = sql`jsonb_insert(${changes.outset}, '{actions,0}', ${JSON.stringify(action)}::text::jsonb)`;
    await tx
      .update(changes)
      .set({ outset: added })
      .where(and(eq(changes.workspaceId, workspaceId), isOpen));
  });
}

/** Closes an open change, which can then be undone. */
export function recordChange(
  db: Db,
  lease: Lease,
  change: Pick<Change, "commandId" | "command" | "unsure"> & { afterId: string; paths: string[] },
): Promise<SessionEvent> {
  const { commandId, command, afterId, paths, unsure } = change;
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    const data = { commandId, command, paths: paths.slice(0, PATHS_LISTED) };
    const event = await append(tx, lease, { type: "change.recorded", data });
    await tx
      .update(changes)
      .set({ afterId, paths, unsure, outset: null })
      .where(eq(changes.commandId, commandId));
    await dropOldest(tx, workspaceId, false);
    return event;
  });
}

export function dropChange(db: Db, lease: Lease, commandId: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSession(tx, lease);
    await tx.delete(changes).where(eq(changes.commandId, commandId));
  });
}

const unfinishedIn = prepared((db) =>
  db
    .select()
    .from(changes)
    .where(
      and(eq(changes.workspaceId, given("workspaceId")), or(isOpen, isNotNull(changes.reversal))),
    ),
);

/** The changes that are open, or that are being undone or redone. */
export function unfinishedChanges(db: Db, workspaceId: string): Promise<Change[]> {
  return unfinishedIn(db, { workspaceId });
}

/** The change that was last made or redone, or else the one that was last undone. */
export async function lastChange(
  db: Db,
  workspaceId: string,
  { undone }: { undone: boolean },
): Promise<Change | undefined> {
  const ours = and(eq(changes.workspaceId, workspaceId), eq(changes.undone, undone));
  const [change] = await db.select().from(changes).where(ours).orderBy(newestFirst).limit(1);
  return change;
}

/** Notes that a change is about to be undone or redone, or with null that it was not after all. */
export function setReversal(
  db: Db,
  lease: Lease,
  commandId: string,
  reversal: Reversal | null,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSession(tx, lease);
    await tx.update(changes).set({ reversal }).where(eq(changes.commandId, commandId));
  });
}

/** Records an undo or a redo, so that reversing it again restores the files that it replaced. */
export function recordReversal(
  db: Db,
  lease: Lease,
  { commandId, command, workspaceId, beforeId, undone }: Change,
  { fromId, paths, unsure, kept }: Reversal,
): Promise<SessionEvent> {
  return db.transaction(async (tx) => {
    const data = {
      commandId,
      command,
      paths: paths.slice(0, PATHS_LISTED),
      ...(kept.length > 0 && { kept: kept.slice(0, PATHS_LISTED) }),
    };
    const event = await append(tx, lease, {
      type: undone ? "change.redone" : "change.undone",
      data,
    });
    await tx.delete(changes).where(eq(changes.commandId, commandId));
    const turned = { beforeId: fromId, afterId: beforeId, undone: !undone, paths, unsure };
    await tx.insert(changes).values({ commandId, command, workspaceId, ...turned });
    await dropOldest(tx, workspaceId, !undone);
    return event;
  });
}

async function dropOldest(tx: Db, workspaceId: string, undone: boolean): Promise<void> {
  const tooOld = tx
    .select({ commandId: changes.commandId })
    .from(changes)
    .where(and(eq(changes.workspaceId, workspaceId), eq(changes.undone, undone)))
    .orderBy(newestFirst)
    .offset(UNDO_DEPTH);
  await tx.delete(changes).where(inArray(changes.commandId, tooOld));
}
