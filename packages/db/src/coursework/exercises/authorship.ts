import { sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";

/** Who is changing which course, for its audit. Null is the lab itself. */
export interface CourseActor {
  courseId: string;
  actorId: string | null;
}

const COURSEWORK_LOCK = 0x5e11_c0de;

/**
 * Locks one course's exercises and assignments against other changes, until the transaction ends.
 */
export async function lockCoursework(tx: Db, courseId: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${COURSEWORK_LOCK}, hashtext(${courseId}))`);
}
