import {
  type Db,
  findSession,
  latestAttempt,
  recordAttempt,
  recordStart,
  requireVariant,
} from "@shellyard/db";
import type { CheckResult, Tries } from "@shellyard/protocol";
import { leaseOf, saveFiles, snapshotOf } from "./saved-work.ts";

type Files = Parameters<typeof snapshotOf>[0];

interface Work extends Partial<CheckResult> {
  files?: Files;
  /** New files on a companion, from its root. */
  onServer?: Files;
  answer?: string;
  answers?: Tries;
  at?: Date;
}

/** Records what a student starts with, as a worker would. */
export async function startWith(
  db: Db,
  sessionId: string,
  files: Files,
  secrets: string[] = [],
): Promise<void> {
  const snapshotId = await saveFiles(db, sessionId, files);
  await recordStart(db, await leaseOf(db, sessionId), { snapshotId, secrets });
}

/** Records an attempt that holds some files, without running a check, and returns its id. */
export async function handIn(db: Db, sessionId: string, work: Work = {}): Promise<number> {
  const { files = {}, answer = null, at = new Date(), score = 1, checks = [] } = work;
  const { workspaceId = "" } = (await findSession(db, sessionId)) ?? {};
  const { versionId } = await requireVariant(db, workspaceId);
  const result = { passed: score === 1, score, checks };
  const graded = {
    versionId,
    snapshot: snapshotOf(files, work.onServer),
    result,
    answer,
    answers: work.answers,
    live: {},
    at,
  };
  await recordAttempt(db, await leaseOf(db, sessionId), graded);
  return (await latestAttempt(db, workspaceId))?.id ?? 0;
}
