import type { Retention } from "@shellyard/protocol";
import {
  and,
  eq,
  inArray,
  isNotNull,
  isNull,
  lt,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import { blankRows } from "../../audit/blanking.ts";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { lockMembership } from "../../enrolment/members/enrolment.ts";
import type { Db } from "../../postgres/connection.ts";
import { audit } from "../../schema/audit.ts";
import { presences, recordings } from "../../schema/live.ts";
import { retentions } from "../../schema/privacy.ts";
import { approvals, commands, events, sessions, turns } from "../../schema/sessions.ts";
import { changes, snapshots, workspaces } from "../../schema/workspaces.ts";

const DAY_MS = 86_400_000;

export async function readRetention(db: Db, courseId: string): Promise<Retention> {
  const [row] = await db.select().from(retentions).where(eq(retentions.courseId, courseId));
  return { days: row?.days ?? null };
}

export function changeRetention(db: Db, by: CourseAction, { days }: Retention): Promise<void> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockMembership(tx, courseId);
    const before = await readRetention(tx, courseId);
    if (before.days === days) return;
    await tx.delete(retentions).where(eq(retentions.courseId, courseId));
    if (days !== null) await tx.insert(retentions).values({ courseId, days });
    const reason = `Days that activity is kept: ${before.days ?? "no limit"} became ${days ?? "no limit"}.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "retention-period", reason });
  });
}

/** Deletes the activity that has outlived its course's period. Any worker may call it at any time. */
export async function applyRetention(db: Db, now = new Date()): Promise<void> {
  // Whole days, so that a course is swept once a day and its audit gains at most one row.
  const midnight = new Date(now.getTime() - (now.getTime() % DAY_MS));
  const cutoff =
    sql`${midnight.toISOString()}::timestamptz - ${retentions.days} * interval '24 hours'`.mapWith(
      retentions.sweptTo,
    );
  const due = (tx: Db, among?: SQL) =>
    tx
      .select({ courseId: retentions.courseId, cutoff })
      .from(retentions)
      .where(and(among, or(isNull(retentions.sweptTo), lt(retentions.sweptTo, cutoff))));

  for (const { courseId } of await due(db)) {
    await db.transaction(async (tx) => {
      await lockMembership(tx, courseId);
      // Meanwhile another worker may have swept it, or the period may have changed.
      const [course] = await due(tx, eq(retentions.courseId, courseId));
      if (course) await sweep(tx, courseId, course.cutoff);
    });
  }
}

async function sweep(tx: Db, courseId: string, cutoff: Date): Promise<void> {
  await deleteActivity(tx, courseId, cutoff);
  await tx.update(retentions).set({ sweptTo: cutoff }).where(eq(retentions.courseId, courseId));
  const old = and(isNotNull(audit.studentId), lt(audit.at, cutoff));
  const { count, blanked } = await blankRows(tx, courseId, old);
  if (count === 0) return;
  const day = cutoff.toISOString().slice(0, 10);
  const reason = `Deleted students' activity from before ${day} (UTC). Rows blanked: ${count}.`;
  await appendAudit(tx, { courseId, kind: "retention", rule: "retention", reason, blanked });
}

async function deleteActivity(tx: Db, courseId: string, cutoff: Date): Promise<void> {
  const itsSessions = tx
    .select({ id: sessions.id })
    .from(sessions)
    .where(eq(sessions.courseId, courseId));
  const dated = [
    [events, events.at],
    [commands, commands.at],
    [turns, turns.createdAt],
    [approvals, approvals.expiresAt],
    [recordings, recordings.endedAt],
    [presences, presences.activeAt],
  ] as const;
  for (const [table, time] of dated) {
    await tx.delete(table).where(and(inArray(table.sessionId, itsSessions), lt(time, cutoff)));
  }

  // A student who is still active may have an old command or an old note beside their name.
  const present = eq(presences.courseId, courseId);
  await tx
    .update(presences)
    .set({ command: null, exitCode: null, commandAt: null, stuckReason: null, stuckWeight: null })
    .where(and(present, lt(presences.commandAt, cutoff)));
  await tx
    .update(presences)
    .set({ handRaisedAt: null, handNote: null })
    .where(and(present, lt(presences.handRaisedAt, cutoff)));

  // An undoable change holds its command, and is as old as the newer of its two snapshots.
  const oldSnapshots = tx
    .select({ id: snapshots.id })
    .from(snapshots)
    .innerJoin(workspaces, eq(workspaces.id, snapshots.workspaceId))
    .where(and(eq(workspaces.courseId, courseId), lt(snapshots.createdAt, cutoff)));
  const isOld = (snapshotId: SQLWrapper): SQL => inArray(snapshotId, oldSnapshots);
  const afterId = sql`coalesce(${changes.afterId}, ${changes.beforeId})`;
  await tx.delete(changes).where(and(isOld(changes.beforeId), isOld(afterId)));
}
