// Twins are the workspaces that two accounts have for the same thing. A merge leaves one of each.
import { isDeepStrictEqual } from "node:util";
import { LabError, shippedEnvironment } from "@shellyard/protocol";
import { bytesOnDisk, combineFiles, type FileEntry, holdsAll } from "@shellyard/rules";
import { and, desc, eq, inArray } from "drizzle-orm";
import { workspaceEnvironment } from "../../coursework/environments/of-session.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { requestStop } from "../../sandboxes/sessions/sessions.ts";
import { copyAllBlobs } from "../../sandboxes/workspaces/blobs.ts";
import {
  currentSnapshot,
  readSnapshot,
  type StoredSnapshot,
} from "../../sandboxes/workspaces/snapshots.ts";
import { attempts } from "../../schema/assignments.ts";
import { answerDrafts } from "../../schema/lessons.ts";
import { starts } from "../../schema/marking.ts";
import { practices } from "../../schema/practice.ts";
import { events, sessions } from "../../schema/sessions.ts";
import { changes, snapshots, workspaces } from "../../schema/workspaces.ts";

type Workspace = typeof workspaces.$inferSelect;

export interface Twins {
  stays: Workspace;
  goes: Workspace;
}

const MIB = 2 ** 20;
const filesOf = ({ manifest }: StoredSnapshot) => manifest as FileEntry[];

/** Says which of each pair stays. Refuses if a student's work on an exercise would be lost. */
export async function findTwins(tx: Db, keptId: string, goneId: string): Promise<Twins[]> {
  const all = await tx
    .select()
    .from(workspaces)
    .where(inArray(workspaces.userId, [keptId, goneId]));
  const alike = Map.groupBy(all, (one) => `${one.courseId} ${one.assignmentId} ${one.exercise}`);
  const twins: Twins[] = [];
  for (const group of alike.values()) {
    const [kept, gone] = [keptId, goneId].map((id) => group.find(({ userId }) => userId === id));
    if (!kept || !gone) continue;
    const isBetter = await hasMoreToKeep(tx, gone, kept);
    twins.push(isBetter ? { stays: gone, goes: kept } : { stays: kept, goes: gone });
  }
  return twins;
}

/** For twins that no worker holds. The history of the one that goes is kept with the other. */
export async function joinTwins(tx: Db, twins: Twins): Promise<void> {
  const { stays, goes } = twins;
  if (stays.exercise === null) await joinFreePractice(tx, twins);
  const moving = eq(sessions.workspaceId, goes.id);
  for (const { id } of await tx.select({ id: sessions.id }).from(sessions).where(moving)) {
    await requestStop(tx, id, "ended");
  }
  await tx.update(sessions).set({ workspaceId: stays.id }).where(moving);
  await tx.delete(workspaces).where(eq(workspaces.id, goes.id));
}

async function hasMoreToKeep(tx: Db, one: Workspace, other: Workspace): Promise<boolean> {
  if (one.exercise === null) return other.snapshotId === null;
  if (one.assignmentId === null) return (await passedAt(tx, one)) > (await passedAt(tx, other));
  if (!(await isWorkedOn(tx, one))) return false;
  if (!(await isWorkedOn(tx, other))) return true;
  throw cannotMerge(
    `have work on "${one.exercise}". An instructor can carry marks over as overrides, and remove ` +
      "the account that is not used",
  );
}

async function passedAt(tx: Db, { id }: Workspace): Promise<number> {
  const [practice] = await tx.select().from(practices).where(eq(practices.workspaceId, id));
  return practice?.passedAt?.getTime() ?? 0;
}

/** Opening an exercise and looking around is not work: a link in an LMS opens one unasked. */
async function isWorkedOn(tx: Db, { id }: Workspace): Promise<boolean> {
  const own = tx.select({ id: sessions.id }).from(sessions).where(eq(sessions.workspaceId, id));
  const answered = and(inArray(events.sessionId, own), eq(events.type, "answer.submitted"));
  const handedIn =
    (await tx.$count(attempts, eq(attempts.workspaceId, id))) +
    (await tx.$count(answerDrafts, eq(answerDrafts.workspaceId, id))) +
    (await tx.$count(events, answered));
  if (handedIn > 0) return true;

  const now = await currentSnapshot(tx, id);
  if (!now) return false;
  const [start] = await tx
    .select()
    .from(starts)
    .where(eq(starts.workspaceId, id))
    .orderBy(desc(starts.afterAttempt));
  if (!start) return true;
  const then = await readSnapshot(tx, start.snapshotId);
  const isSame = holdsAll(filesOf(now), filesOf(then)) && holdsAll(filesOf(then), filesOf(now));
  return !isSame || !isDeepStrictEqual(now.systems, then.systems);
}

async function joinFreePractice(tx: Db, { stays, goes }: Twins): Promise<void> {
  const [own, other] = [await currentSnapshot(tx, stays.id), await currentSnapshot(tx, goes.id)];
  if (!own || !other) return;
  if (
    changesSystem(own) &&
    changesSystem(other) &&
    !isDeepStrictEqual(own.systems, other.systems)
  ) {
    throw cannotMerge("have changed system files in free practice. Reset one, and try again");
  }
  const manifest = combineFiles(filesOf(own), filesOf(other), Date.now());
  const environment = await workspaceEnvironment(tx, stays.courseId, undefined);
  const diskMiB = (environment ?? shippedEnvironment("base"))?.diskMiB ?? 0;
  const hasGrown = manifest !== own.manifest && manifest !== other.manifest;
  if (hasGrown && bytesOnDisk(manifest) > diskMiB * MIB) {
    throw cannotMerge(
      `have files in free practice, over ${diskMiB} MiB together. Delete some, and try again`,
    );
  }

  await copyAllBlobs(tx, goes.id, stays.id);
  const { systems } = changesSystem(other) ? other : own;
  const hashes = [...new Set([...own.hashes, ...other.hashes])];
  const { id } = only(
    await tx
      .insert(snapshots)
      .values({ workspaceId: stays.id, manifest, systems, hashes })
      .returning({ id: snapshots.id }),
  );
  await tx.update(workspaces).set({ snapshotId: id }).where(eq(workspaces.id, stays.id));
  // Earlier changes can no longer be undone: their snapshots lack the files that were merged in.
  await tx.delete(changes).where(eq(changes.workspaceId, stays.id));
}

function changesSystem({ systems }: StoredSnapshot): boolean {
  return (systems as { manifest: unknown[]; removed: unknown[] }[]).some(
    ({ manifest, removed }) => manifest.length + removed.length > 0,
  );
}

export function cannotMerge(whatBothDo: string): LabError {
  return new LabError("conflict", `The two accounts stay as they are, since both ${whatBothDo}.`);
}
