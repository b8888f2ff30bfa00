import { type AssignedAttempt, type Db, readVersion, requireVariant } from "@shellyard/db";
import { unpackExercise, variantOf, writtenQuestions } from "@shellyard/exercises/format";
import type { WorkToMark } from "@shellyard/protocol";

/** What a student was asked in an attempt, and what the checks made of it. It holds the author's answers. */
export async function taskOf(
  db: Db,
  attempt: AssignedAttempt,
): Promise<Pick<WorkToMark, "instructions" | "written" | "checks">> {
  const { seed } = await requireVariant(db, attempt.workspaceId);
  const exercise = unpackExercise(await readVersion(db, attempt.versionId));
  const tries = new Map(Object.entries(attempt.answers));
  return {
    instructions: variantOf(exercise, seed).instructions,
    written: writtenQuestions(exercise, seed).map((question) => ({
      ...question,
      text: String(tries.get(question.id)?.at(-1) ?? ""),
    })),
    checks: attempt.checks.filter(({ byHand }) => !byHand),
  };
}
