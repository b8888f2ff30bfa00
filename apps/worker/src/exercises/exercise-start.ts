import { requireVariant, type Session } from "@shellyard/db";
import { prepare, type Start } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import type { Services } from "../services/services.ts";

/**
 * The starting files and directory of the student's version of the exercise. Undefined in free
 * practice.
 */
export async function exerciseStart(
  { db, host }: Services,
  { exercise, workspaceId }: Session,
): Promise<Start | undefined> {
  if (!exercise) return undefined;
  const { version, seed } = await requireVariant(db, workspaceId);
  return prepare(host, unpackExercise(version), seed);
}
