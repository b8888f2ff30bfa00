import { and, eq, isNotNull } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { assignments } from "../schema/assignments.ts";
import { sittings } from "../schema/exams.ts";
import { sittingOf } from "./terms.ts";

/** What a student got from each assignment that has a draw: nothing, until they start it. */
export async function drawsOf(
  db: Db,
  courseId: string,
  userId: string,
): Promise<Map<string, string[]>> {
  const rows = await db
    .select({ id: assignments.id, drawn: sittings.drawn })
    .from(assignments)
    .leftJoin(sittings, sittingOf(userId))
    .where(and(eq(assignments.courseId, courseId), isNotNull(assignments.draw)));
  return new Map(rows.map(({ id, drawn }) => [id, drawn ?? []]));
}
