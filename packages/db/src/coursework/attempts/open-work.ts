import { isOpenForMarks } from "@shellyard/rules";
import { and, desc, eq, getTableColumns, inArray } from "drizzle-orm";
import { findCourse } from "../../people/courses/courses.ts";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { variants } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { listAssignments } from "../assignments/list.ts";
import type { StoredVariant } from "./variants.ts";

/** The ids of the marked assignments that have opened, and that a student still has time for. */
export async function openAssignmentsOf(db: Db, { courseId, userId }: Student): Promise<string[]> {
  const role = (await findCourse(db, userId, courseId))?.role;
  if (role !== "student") return [];
  const now = new Date();
  return (await listAssignments(db, { courseId, userId, role }))
    .filter((assignment) => isOpenForMarks(assignment, now))
    .map(({ id }) => id);
}

/** The exercises of those that the student has begun, the latest first. They hold the solutions. */
export async function openVariantsOf(db: Db, student: Student): Promise<StoredVariant[]> {
  const open = await openAssignmentsOf(db, student);
  return db
    .select({ ...getTableColumns(variants), version: exerciseVersions })
    .from(variants)
    .innerJoin(workspaces, eq(workspaces.id, variants.workspaceId))
    .innerJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(and(eq(workspaces.userId, student.userId), inArray(workspaces.assignmentId, open)))
    .orderBy(desc(variants.startedAt));
}
