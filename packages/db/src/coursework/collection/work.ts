import { isDeepStrictEqual } from "node:util";
import { type Answer, type Tries, WORKSPACE } from "@shellyard/protocol";
import { and, asc, desc, eq, gt, inArray, lte, not, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { readSnapshot, type StoredSnapshot } from "../../sandboxes/workspaces/snapshots.ts";
import { attempts } from "../../schema/assignments.ts";
import { starts } from "../../schema/marking.ts";
import { commands, events, sessions } from "../../schema/sessions.ts";
import { snapshots } from "../../schema/workspaces.ts";
import { workLimits } from "../attempts/work-limits.ts";
import { readDrafts } from "../lessons/answers.ts";
import type { Collection } from "./waiting.ts";

export interface WorkAtDeadline {
  snapshot: StoredSnapshot;
  answer: string | null;
  drafts: Record<string, Answer>;
  live: unknown;
}

/**
 * A student's work as it stood at their deadline, and nothing that they did later. There is none to
 * mark if no files are left from then, or if they know that they had full marks by then.
 */
export async function workAtDeadline(
  db: Db,
  collection: Collection,
): Promise<WorkAtDeadline | undefined> {
  const { workspaceId, at } = collection;
  const solved = and(onTime(collection), eq(attempts.score, 1));
  const drafts = await readDrafts(db, workspaceId, at);
  // A written answer is no part of the score, and may have been improved since.
  const isFinished = Object.keys(drafts).length === 0 && (await db.$count(attempts, solved)) > 0;
  if (isFinished && (await mayGoByScore(db, collection))) return undefined;
  // An attempt's snapshot is dated by when it was marked, and not by when its files were read.
  const isStart = inArray(
    snapshots.id,
    db.select({ id: starts.snapshotId }).from(starts).where(eq(starts.workspaceId, workspaceId)),
  );
  const saved = and(eq(snapshots.workspaceId, workspaceId), or(not(snapshots.pinned), isStart));
  const [snapshot] = await db
    .select()
    .from(snapshots)
    .where(and(saved, lte(snapshots.createdAt, at)))
    .orderBy(desc(snapshots.createdAt))
    .limit(1);
  if (!snapshot) return undefined;
  const live = collection.live ?? { cwd: await directoryAt(db, collection), processes: [] };
  return { snapshot, live, drafts, answer: await answerAt(db, collection) };
}

/** The last attempt that was on time, if it has these files, on every machine, and these answers. */
export async function sameAttempt(
  db: Db,
  collection: Collection,
  work: {
    snapshot: { manifest: unknown; systems?: unknown };
    answer: string | null;
    answers?: Tries;
  },
): Promise<{ versionId: string; score: number } | undefined> {
  const [last] = await db
    .select({
      versionId: attempts.versionId,
      score: attempts.score,
      answer: attempts.answer,
      answers: attempts.answers,
      snapshotId: attempts.snapshotId,
    })
    .from(attempts)
    .where(onTime(collection))
    .orderBy(desc(attempts.number))
    .limit(1);
  if (!last) return undefined;
  const { versionId, score, snapshotId, ...said } = last;
  const files = await readSnapshot(db, snapshotId);
  const handedIn = { ...said, manifest: files.manifest, systems: files.systems };
  const { answer, answers = {}, snapshot } = work;
  const { manifest, systems = [] } = snapshot;
  const isSame = isDeepStrictEqual(handedIn, { answer, answers, manifest, systems });
  return isSame ? { versionId, score } : undefined;
}

/** A student sees whether an attempt is added, so that must not depend on a score that is held. */
export async function mayGoByScore(db: Db, { workspaceId }: Collection): Promise<boolean> {
  return !(await workLimits(db, workspaceId)).resultsHeld;
}

function onTime({ workspaceId, at }: Collection) {
  return and(eq(attempts.workspaceId, workspaceId), lte(attempts.at, at));
}

function sessionsOn(db: Db, workspaceId: string) {
  return db.select({ id: sessions.id }).from(sessions).where(eq(sessions.workspaceId, workspaceId));
}

async function answerAt(db: Db, { workspaceId, at }: Collection): Promise<string | null> {
  const [last] = await db
    .select({ answer: sql<string>`${events.data} ->> 'answer'` })
    .from(events)
    .where(
      and(
        inArray(events.sessionId, sessionsOn(db, workspaceId)),
        eq(events.type, "answer.submitted"),
        lte(events.at, at),
      ),
    )
    .orderBy(desc(events.at))
    .limit(1);
  return last?.answer ?? null;
}

/** Where the shell was: where the next command began, or else where it still is. */
async function directoryAt(db: Db, { workspaceId, at }: Collection): Promise<string> {
  const [next] = await db
    .select({ cwd: commands.cwd })
    .from(commands)
    .where(and(inArray(commands.sessionId, sessionsOn(db, workspaceId)), gt(commands.at, at)))
    .orderBy(asc(commands.id))
    .limit(1);
  if (next) return next.cwd;
  const [latest] = await db
    .select({ cwd: sessions.cwd })
    .from(sessions)
    .where(eq(sessions.workspaceId, workspaceId))
    .orderBy(desc(sessions.createdAt))
    .limit(1);
  return latest?.cwd ?? WORKSPACE;
}
