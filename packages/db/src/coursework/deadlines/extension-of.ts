import { and, type Column, eq, type SQL } from "drizzle-orm";
import { assignments, extensions } from "../../schema/assignments.ts";

/** Joins `extensions` to `assignments`, for one student. */
export function extensionOf(userId: Column | string): SQL | undefined {
  return and(eq(extensions.assignmentId, assignments.id), eq(extensions.userId, userId));
}
