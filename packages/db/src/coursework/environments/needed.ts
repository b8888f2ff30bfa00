import type { Environment } from "@shellyard/protocol";
import { and, eq, exists, gt, isNotNull, not, notExists, or, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises, assignments, variants } from "../../schema/assignments.ts";
import { courses } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { forPractice, inUse, isForPractice } from "./of-session.ts";

/** The environments that the courses have chosen for free practice. */
export async function practiceEnvironments(db: Db): Promise<Environment[]> {
  const rows = await db
    .selectDistinct({ name: courses.environment, own: inUse })
    .from(courses)
    .leftJoin(environments, isForPractice)
    .where(and(isNotNull(courses.environment), not(courses.archived)));
  return rows.flatMap(({ name, own }) => forPractice(name, own) ?? []);
}

/** What every worker builds without waiting for a student: all that a course makes or assigns. */
export async function environmentsToBuild(db: Db): Promise<Environment[]> {
  const own = await db
    .select({ saved: environments.saved, good: environments.good })
    .from(environments)
    .innerJoin(courses, and(eq(courses.id, environments.courseId), not(courses.archived)));
  const assigning = db
    .select()
    .from(assignedExercises)
    .innerJoin(assignments, eq(assignments.id, assignedExercises.assignmentId))
    .where(
      and(
        eq(assignments.courseId, exerciseVersions.courseId),
        eq(assignedExercises.exercise, exerciseVersions.slug),
      ),
    );
  return [
    ...(await practiceEnvironments(db)),
    ...(await pinnedBy(db, and(isStartedWith(db), exists(assigning)))),
    ...own.flatMap(({ saved, good }) => (good ? [good, saved] : [saved])),
  ];
}

/** The environments to build, and any other that a session or a check may still ask for. */
export async function environmentsToKeep(db: Db): Promise<Environment[]> {
  const students = db.select().from(variants).where(eq(variants.versionId, exerciseVersions.id));
  const pinned = await pinnedBy(db, or(isCurrent(db), exists(students)));
  return [...(await environmentsToBuild(db)), ...pinned];
}

/** Of a version: whether it is the one that a student who starts now gets. */
function isStartedWith(db: Db): SQL | undefined {
  return and(eq(exerciseVersions.proven, true), isCurrent(db));
}

/** Of a version: whether no later one is proven. */
function isCurrent(db: Db): SQL {
  const later = alias(exerciseVersions, "later");
  const { courseId, slug, number } = exerciseVersions;
  const sameExercise = and(eq(later.courseId, courseId), eq(later.slug, slug));
  return notExists(
    db
      .select({ id: later.id })
      .from(later)
      .where(and(sameExercise, gt(later.number, number), eq(later.proven, true))),
  );
}

async function pinnedBy(db: Db, versions: SQL | undefined): Promise<Environment[]> {
  const rows = await db
    .selectDistinct({ environment: exerciseVersions.environment })
    .from(exerciseVersions)
    .innerJoin(courses, and(eq(courses.id, exerciseVersions.courseId), not(courses.archived)))
    .where(and(isNotNull(exerciseVersions.environment), versions));
  return rows.flatMap(({ environment }) => environment ?? []);
}
