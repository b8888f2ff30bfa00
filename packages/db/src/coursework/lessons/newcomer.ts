import { sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";

/** Whether a student has done nothing in a course. To open a sandbox or a page is not to do anything. */
export async function isNewcomer(
  db: Db,
  { courseId, userId }: { courseId: string; userId: string },
): Promise<boolean> {
  // The log may have been swept, so what outlasts it counts too.
  const done = await db.execute(sql`
    select from events where user_id = ${userId} and course_id = ${courseId}
      and type in ('command.finished', 'student.message', 'hint.shown')
    union all
    select from workspaces own where user_id = ${userId} and course_id = ${courseId} and (
      exists (select from attempts where workspace_id = own.id)
      or exists (select from variants where workspace_id = own.id and read_at is not null)
      or exercise is null and exists (select from blobs where workspace_id = own.id))
    limit 1`);
  return done.length === 0;
}
