import {
  currentSnapshot,
  moveVariant,
  requireVariant,
  type Session,
  submitAnswer,
  versionToStart,
} from "@shellyard/db";
import { prepare, type Start } from "@shellyard/exercises";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { Services } from "../services.ts";
import type { Journal } from "../sessions/journal.ts";

/**
 * If a session's workspace is new or is starting over, returns what makes the files that its
 * exercise begins with. That is left for later, since the environment may have to be built first.
 * This is the one moment at which a student moves to a newer version by themselves.
 */
export async function freshStart(
  { db, host }: Services,
  session: Session,
  journal: Journal,
): Promise<(() => Promise<Start>) | undefined> {
  if (!session.exercise || (await currentSnapshot(db, session.workspaceId))) return undefined;
  const variant = await requireVariant(db, session.workspaceId);
  const version = await versionToStart(db, session);
  const exercise = unpackExercise(version);
  await moveVariant(db, variant, { ...variantOf(exercise, variant.seed), versionId: version.id });
  await submitAnswer(db, journal.lease, null);
  return () => prepare(host, exercise, variant.seed);
}
