import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { exerciseVersions } from "../../schema/exercises.ts";

/** Only for a transaction that is rolled back: shows the course as it is if all is proven. */
export async function assumeProven(tx: Db, courseId: string): Promise<void> {
  await tx
    .update(exerciseVersions)
    .set({ proven: true })
    .where(and(eq(exerciseVersions.courseId, courseId), isNull(exerciseVersions.proven)));
}
