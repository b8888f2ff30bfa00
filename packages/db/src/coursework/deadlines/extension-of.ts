import { and, eq, type SQL, type SQLWrapper } from "drizzle-orm";
import { assignments, extensions } from "../../schema/assignments.ts";

/** Joins `extensions` to `assignments`, for one student. */
export function extensionOf(userId: SQLWrapper | string): SQL | undefined {
  return and(eq(extensions.assignmentId, assignments.id), eq(extensions.userId, userId));
}
