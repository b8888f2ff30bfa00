import { desc, eq, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { exerciseVersions } from "../../schema/exercises.ts";

/** The newest version of each of a course's exercises, with the name of its environment. */
export function exercisesNaming(
  db: Db,
  courseId: string,
): Promise<{ id: string; slug: string; environment: string | null }[]> {
  const { id, slug, number, environment } = exerciseVersions;
  return db
    .selectDistinctOn([slug], {
      id,
      slug,
      environment: sql<string | null>`${environment}->>'name'`,
    })
    .from(exerciseVersions)
    .where(eq(exerciseVersions.courseId, courseId))
    .orderBy(slug, desc(number));
}
