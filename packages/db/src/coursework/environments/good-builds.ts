import { and, eq, not } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { courses } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { lockCoursework } from "../exercises/authorship.ts";
import {
  addVersion,
  type ExerciseVersion,
  type NewVersion,
  readVersion,
} from "../exercises/versions.ts";
import { exercisesNaming } from "./named-by.ts";
import { type OwnEnvironment, ownNamed } from "./own.ts";

/** The environments that were saved and have not been built since. */
export async function pendingEnvironments(db: Db): Promise<OwnEnvironment[]> {
  const rows = await db
    .select({ environments })
    .from(environments)
    .innerJoin(courses, and(eq(courses.id, environments.courseId), not(courses.archived)))
    .where(eq(environments.pending, true));
  return rows.map((row) => row.environments);
}

/**
 * Puts an environment that has been built to use, unless it was saved again meanwhile. Each exercise
 * that names it gets a new version, from `repin`, which is verified before students get it.
 */
export function putToUse(
  db: Db,
  { courseId, name, saved, authorId }: OwnEnvironment,
  repin: (version: ExerciseVersion) => NewVersion,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const stillPending = and(eq(environments.saved, saved), eq(environments.pending, true));
    const changed = await tx
      .update(environments)
      .set({ good: saved, pending: false })
      .where(and(ownNamed(courseId, name), stillPending));
    if (changed.count === 0) return;
    for (const { id, environment } of await exercisesNaming(tx, courseId)) {
      if (environment !== name) continue;
      await addVersion(tx, { courseId, actorId: authorId }, repin(await readVersion(tx, id)));
    }
  });
}
