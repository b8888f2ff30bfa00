import { storable } from "@shellyard/protocol";
import { and, asc, eq, inArray, isNull, lt, or, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { errands, exerciseVersions } from "../../schema/exercises.ts";

export type Errand = typeof errands.$inferSelect;

const inSeconds = (seconds: number) => sql`now() + make_interval(secs => ${seconds})`;

/** Queues an errand, unless the same one is still to be done. */
export async function requestErrand(
  db: Db,
  errand: Pick<typeof errands.$inferInsert, "kind" | "versionId" | "assignmentId" | "actorId">,
): Promise<void> {
  const same = and(
    eq(errands.kind, errand.kind),
    eq(errands.versionId, errand.versionId),
    errand.assignmentId ? eq(errands.assignmentId, errand.assignmentId) : undefined,
    isNull(errands.outcome),
  );
  if ((await db.$count(errands, same)) === 0) await db.insert(errands).values(errand);
}

/** Takes the oldest errand that no worker is on, for some seconds. */
export async function claimErrand(
  db: Db,
  seconds: number,
  kinds: Errand["kind"][] = errands.kind.enumValues,
): Promise<Errand | undefined> {
  const unclaimed = or(isNull(errands.claimedUntil), lt(errands.claimedUntil, sql`now()`));
  const oldest = db
    .select({ id: errands.id })
    .from(errands)
    .where(and(isNull(errands.outcome), unclaimed, inArray(errands.kind, kinds)))
    .orderBy(asc(errands.createdAt))
    .limit(1)
    .for("update", { skipLocked: true });
  const [errand] = await db
    .update(errands)
    .set({ claimedUntil: inSeconds(seconds) })
    .where(inArray(errands.id, oldest))
    .returning();
  return errand;
}

/** Keeps an errand for some seconds more. With none, another worker may take it at once. */
export async function holdErrand(db: Db, id: string, seconds: number): Promise<void> {
  await db
    .update(errands)
    .set({ claimedUntil: inSeconds(seconds) })
    .where(eq(errands.id, id));
}

export async function recordProgress(db: Db, id: string, progress: number): Promise<void> {
  await db.update(errands).set({ progress }).where(eq(errands.id, id));
}

export async function finishErrand(db: Db, id: string, outcome: string): Promise<void> {
  await db.update(errands).set({ outcome }).where(eq(errands.id, id));
}

/** A version that was once proven stays so: a later failure must not close a running assignment. */
export function recordVerification(
  db: Db,
  errand: Errand,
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
      .where(eq(exerciseVersions.id, errand.versionId));
    await finishErrand(tx, errand.id, passed ? "Proven." : "Failed.");
  });
}
