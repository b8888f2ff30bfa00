import {
  type CheckResult,
  HELD_RESULT,
  LabError,
  LIMITS,
  type MarkedResult,
  type SessionEvent,
} from "@shellyard/protocol";
import { requireAttemptLeft } from "@shellyard/rules";
import { desc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { append, type Lease, lockSession } from "../../sandboxes/sessions/log.ts";
import { pinSnapshot } from "../../sandboxes/workspaces/pinned.ts";
import type { NewSnapshot } from "../../sandboxes/workspaces/snapshots.ts";
import { attempts } from "../../schema/assignments.ts";
import { effortSoFar } from "./effort.ts";
import { readStandings } from "./standing.ts";
import { workLimits } from "./work-limits.ts";

export type Attempt = typeof attempts.$inferSelect;

export interface GradedWork
  extends Pick<Attempt, "versionId" | "answer" | "live" | "at">,
    Partial<Pick<Attempt, "answers" | "reference" | "guesses" | "passesForOthers">> {
  /** With the contents of every file. */
  snapshot: Omit<NewSnapshot, "hashes">;
  result: CheckResult;
}

/** Stores the work, its mark and its `check.result` event together, or none of them. */
export function recordAttempt(
  db: Db,
  lease: Lease,
  work: GradedWork,
): Promise<{ marked: MarkedResult; event: SessionEvent }> {
  return db.transaction(async (tx) => {
    const { workspaceId } = await lockSession(tx, lease);
    requireAttemptLeft(await workLimits(tx, workspaceId));
    if (((await latestAttempt(tx, workspaceId))?.number ?? 0) >= LIMITS.exerciseAttempts) {
      const most = `An exercise keeps ${LIMITS.exerciseAttempts} attempts, and you have made them all.`;
      throw new LabError("rate_limited", `${most} Your best mark stands.`);
    }
    const attempt = await storeAttempt(tx, workspaceId, { ...work, collected: false });
    const marked = await markedResultOf(tx, attempt);
    const data = { ...marked, attempt: attempt.number };
    return { marked, event: await append(tx, lease, { type: "check.result", data }) };
  });
}

/** Adds an attempt. The caller has locked the workspace's live session, if it has one. */
export async function storeAttempt(
  tx: Db,
  workspaceId: string,
  { snapshot, result, ...rest }: GradedWork & Pick<Attempt, "collected">,
): Promise<Attempt> {
  const number = ((await latestAttempt(tx, workspaceId))?.number ?? 0) + 1;
  // Collected work is kept whatever its size, since the student is not there to delete files.
  const room = rest.collected ? Infinity : LIMITS.attemptBytes;
  const values = {
    ...rest,
    ...result,
    ...(await effortSoFar(tx, workspaceId, rest.collected ? rest.at : undefined)),
    workspaceId,
    number,
    snapshotId: await pinSnapshot(tx, workspaceId, snapshot, room),
  };
  return only(await tx.insert(attempts).values(values).returning());
}

/** An attempt's result as its student may see it, with what it is worth today. */
export async function markedResultOf(db: Db, attempt: Attempt): Promise<MarkedResult> {
  const { id, workspaceId, passed, score, checks, collected } = attempt;
  const { resultsHeld, attemptsLeft } = await workLimits(db, workspaceId);
  const about = collected ? { collected } : { attemptsLeft: attemptsLeft ?? undefined };
  if (resultsHeld) return { ...HELD_RESULT, ...about };
  const { counts: _counts, ...standing } = (await readStandings(db, [id])).get(id) ?? {};
  return { passed, score, checks, ...standing, ...about };
}

export async function latestAttempt(db: Db, workspaceId: string): Promise<Attempt | undefined> {
  const ours = db.select().from(attempts).where(eq(attempts.workspaceId, workspaceId));
  const [attempt] = await ours.orderBy(desc(attempts.number)).limit(1);
  return attempt;
}
