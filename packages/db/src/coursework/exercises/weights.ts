import { and, desc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { exerciseVersions } from "../../schema/exercises.ts";

export interface Weighting {
  /** Its part in an assignment's total. With 0 it has no mark. */
  weight: number;
  reading: boolean;
}

/** How each of a course's exercises counts. The newest proven version decides, for every student. */
export async function readWeightings(
  db: Db,
  courseId: string,
): Promise<(slug: string) => Weighting> {
  const { slug, weight, reading, number, proven } = exerciseVersions;
  const rows = await db
    .selectDistinctOn([slug], { slug, weight, reading })
    .from(exerciseVersions)
    .where(and(eq(exerciseVersions.courseId, courseId), eq(proven, true)))
    .orderBy(slug, desc(number));
  const bySlug = new Map(rows.map(({ slug: name, ...weighting }) => [name, weighting]));
  return (name) => bySlug.get(name) ?? { weight: 1, reading: false };
}
