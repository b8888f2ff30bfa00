import {
  currentSnapshot,
  moveVariant,
  readReferenceTerms,
  recordOrigin,
  requireVariant,
  type Session,
  submitAnswer,
  versionToStart,
} from "@shellyard/db";
import type { Start } from "@shellyard/exercises";
import { earlierTasksOf, unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { Journal } from "../journal/journal.ts";
import { workOnStep } from "../marking/project-start.ts";
import type { Services } from "../services/services.ts";

/**
 * If a session's workspace is new or is starting over, returns what makes the files that its
 * exercise begins with. That is left for later, since the environment may have to be built first.
 * This is the one moment at which a student moves to a newer version by themselves.
 */
export async function freshStart(
  { db, host, setups }: Services,
  session: Session,
  journal: Journal,
): Promise<(() => Promise<Start>) | undefined> {
  if (!session.exercise || (await currentSnapshot(db, session.workspaceId))) return undefined;
  const variant = await requireVariant(db, session.workspaceId);
  const version = await versionToStart(db, session);
  const exercise = unpackExercise(version);
  if (version.id !== variant.versionId) {
    await moveVariant(db, variant, { ...variantOf(exercise, variant.seed), versionId: version.id });
  }
  if (variant.answer !== null) await submitAnswer(db, journal.lease, null);
  const { seed, wantsReference } = variant;
  const { before } = exercise;
  return async () => {
    if (!before) return setups.prepare(exercise, seed);
    const { offered, givesUp } = await readReferenceTerms(db, session, earlierTasksOf(exercise));
    const mayUseReference = offered && givesUp.length === 0;
    const own =
      wantsReference && mayUseReference
        ? undefined
        : await workOnStep({ db, host }, session, before, { seed, mayUseReference });
    const start = await setups.prepare(exercise, seed, own);
    await recordOrigin(db, session.workspaceId, version, own ? "own" : "reference");
    return start;
  };
}
