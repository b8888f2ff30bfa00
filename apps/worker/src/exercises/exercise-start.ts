import { requireVariant, type Session } from "@shellyard/db";
import { prepare, type Start } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import { startOfStep } from "../marking/project-start.ts";
import type { Services } from "../services/services.ts";

/** How a session's student began their exercise. Undefined in free practice. */
export async function exerciseStart(
  { db, host }: Services,
  { exercise, workspaceId }: Session,
): Promise<Start | undefined> {
  if (!exercise) return undefined;
  const { version, seed } = await requireVariant(db, workspaceId);
  const current = unpackExercise(version);
  const start = await prepare(host, current, seed);
  // The reference state holds the solution of the step before, which they may not have asked for.
  const snapshot = await startOfStep(db, current, { workspaceId });
  return snapshot ? { ...start, snapshot } : start;
}
