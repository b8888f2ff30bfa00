import { type Db, findSession, recordAttempt, requireVariant } from "@shellyard/db";

interface Try {
  score: number;
  /** The names of the checks that failed. */
  failed?: string[];
  /** Since the student opened the exercise. */
  seconds?: number;
}

/** Records an attempt as a worker would, without running a check. */
export async function addAttempt(db: Db, sessionId: string, given: Try): Promise<void> {
  const { score, failed = [], seconds = 0 } = given;
  const session = await findSession(db, sessionId);
  if (!session) throw new Error(`There is no session ${sessionId}.`);
  const { versionId, startedAt } = await requireVariant(db, session.workspaceId);
  const checks = failed.map((name) => ({ name, passed: false, points: 0, maxPoints: 1 }));
  await recordAttempt(
    db,
    { sessionId, epoch: session.epoch },
    {
      versionId,
      snapshot: { manifest: [], blobs: new Map() },
      result: { passed: score === 1, score, checks },
      answer: null,
      live: {},
      at: new Date(startedAt.getTime() + seconds * 1_000),
    },
  );
}
