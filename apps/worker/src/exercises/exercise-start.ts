import { requireVariant, type Session } from "@shellyard/db";
import { prepare, type Start } from "@shellyard/exercises";
import { unpackExercise } from "@shellyard/exercises/format";
import type { Services } from "../services/services.ts";

/** How the version that a session's student is on begins. Undefined in free practice. */
export async function exerciseStart(
  { db, host }: Services,
  { exercise, workspaceId }: Session,
): Promise<Start | undefined> {
  if (!exercise) return undefined;
  const { version, seed } = await requireVariant(db, workspaceId);
  return prepare(host, unpackExercise(version), seed);
}
