import { type AssignedAttempt, type Db, readVersion, requireVariant } from "@shellyard/db";
import { unpackExercise, variantOf } from "@shellyard/exercises/format";
import type { WorkToMark } from "@shellyard/protocol";

/** What a student was asked in an attempt, and what the checks made of it. For staff only. */
export async function taskOf(
  db: Db,
  attempt: AssignedAttempt,
): Promise<Pick<WorkToMark, "instructions" | "written" | "checks">> {
  const { seed } = await requireVariant(db, attempt.workspaceId);
  const exercise = unpackExercise(await readVersion(db, attempt.versionId));
  return {
    instructions: variantOf(exercise, seed).instructions,
    written: [],
    checks: attempt.checks,
  };
}
