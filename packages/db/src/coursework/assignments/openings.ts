import { type Environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import {
  and,
  asc,
  between,
  desc,
  eq,
  inArray,
  not,
  or,
  type SQL,
  type SQLWrapper,
  sql,
} from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { inSeconds } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { sectionTimes } from "../../schema/sections.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { opensAtFor } from "../deadlines/student-due-times.ts";

/** An assignment that opens about now. */
export interface Opening {
  assignmentId: string;
  courseId: string;
  /** The versions that a student may begin with: the first exercise's, or any if they are drawn. */
  versionIds: string[];
  /** That of the first exercise. */
  environment: Environment;
  /** The ids of those for whom it opens, and who have yet to get a sandbox in it. */
  students: string[];
}

const within = prepared((db) => {
  const inMinutes = (name: string): SQL => inSeconds(sql`${given(name)} * 60`);
  const isNear = (time: SQLWrapper): SQL => between(time, inMinutes("from"), inMinutes("to"));
  const forSection = db
    .select({ id: sectionTimes.assignmentId })
    .from(sectionTimes)
    .where(isNear(sectionTimes.opensAt));
  // This is cheap, and saves working out each student's time for every assignment.
  const mayOpen = or(isNear(assignments.opensAt), inArray(assignments.id, forSection));
  const admitted = db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(
      and(
        eq(memberships.courseId, assignments.courseId),
        eq(memberships.role, "student"),
        isNear(opensAtFor(memberships.userId)),
      ),
    );
  const served = db
    .select({ id: sessions.userId })
    .from(sessions)
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .where(
      and(
        eq(sessions.courseId, assignments.courseId),
        eq(workspaces.assignmentId, assignments.id),
        sql`${sessions.state} <> 'queued'`,
      ),
    );
  const { courseId, slug, number, proven, id, environment } = exerciseVersions;
  /** A column of each exercise's newest proven version, in the assignment's order. */
  const ofEach = (column: PgColumn) =>
    db
      .selectDistinctOn([assignedExercises.position], { column })
      .from(assignedExercises)
      .innerJoin(exerciseVersions, and(eq(slug, assignedExercises.exercise), eq(proven, true)))
      .where(
        and(eq(assignedExercises.assignmentId, assignments.id), eq(courseId, assignments.courseId)),
      )
      .orderBy(asc(assignedExercises.position), desc(number));
  return db
    .select({
      assignmentId: assignments.id,
      courseId: assignments.courseId,
      draw: assignments.draw,
      versionIds: sql<string[]>`to_json(array${ofEach(id)})`,
      environment: sql<Environment | null>`${ofEach(environment).limit(1)}`,
      students: sql<string[]>`to_json(array(${admitted} except ${served}))`,
    })
    .from(assignments)
    .innerJoin(courses, and(eq(courses.id, assignments.courseId), not(courses.archived)))
    .where(mayOpen);
});

/** The assignments that open between two times, given in minutes from now. */
export async function listOpenings(
  db: Db,
  minutes: { from: number; to: number },
): Promise<Opening[]> {
  return (await within(db, minutes)).map(({ draw, versionIds, environment, ...opening }) => ({
    ...opening,
    versionIds: draw === null ? versionIds.slice(0, 1) : versionIds,
    environment: environment ?? SHIPPED_ENVIRONMENTS.base,
  }));
}
