import { storable } from "@shellyard/protocol";
import { and, asc, eq, inArray, isNull, lte, or, sql } from "drizzle-orm";
import { inSeconds, NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { exerciseJobs, exerciseVersions } from "../../schema/exercises.ts";

export type ExerciseJob = typeof exerciseJobs.$inferSelect;

/** Queues a job, unless the same one is still to be done. */
export async function requestExerciseJob(
  db: Db,
  job: Pick<typeof exerciseJobs.$inferInsert, "kind" | "versionId" | "assignmentId" | "actorId">,
): Promise<void> {
  const same = and(
    eq(exerciseJobs.kind, job.kind),
    eq(exerciseJobs.versionId, job.versionId),
    job.assignmentId ? eq(exerciseJobs.assignmentId, job.assignmentId) : undefined,
    isNull(exerciseJobs.outcome),
  );
  if ((await db.$count(exerciseJobs, same)) === 0) await db.insert(exerciseJobs).values(job);
}

/** Takes the oldest job that no worker is on, for some seconds. */
export async function claimExerciseJob(
  db: Db,
  seconds: number,
  kinds: ExerciseJob["kind"][] = exerciseJobs.kind.enumValues,
): Promise<ExerciseJob | undefined> {
  const unclaimed = or(isNull(exerciseJobs.claimedUntil), lte(exerciseJobs.claimedUntil, NOW));
  const oldest = db
    .select({ id: exerciseJobs.id })
    .from(exerciseJobs)
    .where(and(isNull(exerciseJobs.outcome), unclaimed, inArray(exerciseJobs.kind, kinds)))
    .orderBy(asc(exerciseJobs.createdAt))
    .limit(1)
    .for("update", { skipLocked: true });
  const [job] = await db
    .update(exerciseJobs)
    .set({ claimedUntil: inSeconds(seconds) })
    .where(inArray(exerciseJobs.id, oldest))
    .returning();
  return job;
}

/** Keeps a job for some seconds more. With none, another worker may take it at once. */
export async function holdExerciseJob(db: Db, id: string, seconds: number): Promise<void> {
  await db
    .update(exerciseJobs)
    .set({ claimedUntil: inSeconds(seconds) })
    .where(eq(exerciseJobs.id, id));
}

export async function recordProgress(db: Db, id: string, progress: number): Promise<void> {
  await db.update(exerciseJobs).set({ progress }).where(eq(exerciseJobs.id, id));
}

export async function finishExerciseJob(db: Db, id: string, outcome: string): Promise<void> {
  await db.update(exerciseJobs).set({ outcome }).where(eq(exerciseJobs.id, id));
}

/** A version that was once proven stays so: a later failure must not close a running assignment. */
export function recordVerification(
  db: Db,
  job: ExerciseJob,
  problems: string[],
  warnings: string[] = [],
): Promise<void> {
  const passed = problems.length === 0;
  return db.transaction(async (tx) => {
    await tx
      .update(exerciseVersions)
      .set({
        proven: passed || sql`${exerciseVersions.proven} is true`,
        problems: problems.map(storable),
        warnings: warnings.map(storable),
      })
      .where(eq(exerciseVersions.id, job.versionId));
    await finishExerciseJob(tx, job.id, passed ? "Proven." : "Failed.");
  });
}
