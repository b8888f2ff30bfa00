import { isDeepStrictEqual } from "node:util";
import { type ExerciseSummary, LabError } from "@shellyard/protocol";
import { and, desc, eq, inArray, isNotNull, isNull, max, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { only } from "../../postgres/rows.ts";
import { assignedExercises, assignments } from "../../schema/assignments.ts";
import { exerciseJobs, exerciseVersions } from "../../schema/exercises.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { type CourseActor, lockCoursework } from "./authorship.ts";

export type ExerciseVersion = typeof exerciseVersions.$inferSelect;
export type NewVersion = Pick<
  ExerciseVersion,
  | "slug"
  | "hash"
  | "title"
  | "skills"
  | "bundle"
  | "environment"
  | "weight"
  | "reading"
  | "earlierSteps"
> & {
  starter?: boolean;
};

const { slug: slugColumn, number: numberColumn } = exerciseVersions;
const named = (courseId: string, slug: string) =>
  and(eq(exerciseVersions.courseId, courseId), eq(slugColumn, slug));

const newest = prepared((db) =>
  db
    .select()
    .from(exerciseVersions)
    .where(
      and(
        eq(exerciseVersions.courseId, given("courseId")),
        eq(exerciseVersions.slug, given("slug")),
        sql`coalesce(${exerciseVersions.proven} = ${given("proven")}, ${given("proven")}::boolean is null)`,
        sql`coalesce(${numberColumn} = ${given("number")}, true)`,
      ),
    )
    .orderBy(desc(numberColumn))
    .limit(1),
);

/** The newest version of an exercise: of all, of those proven, or the one with a number. */
export async function findVersion(
  db: Db,
  courseId: string,
  slug: string,
  { proven, number }: { proven?: true; number?: number } = {},
): Promise<ExerciseVersion | undefined> {
  const [version] = await newest(db, {
    courseId,
    slug,
    proven: proven ?? null,
    number: number ?? null,
  });
  return version;
}

export async function readVersion(db: Db, id: string): Promise<ExerciseVersion> {
  return only(await db.select().from(exerciseVersions).where(eq(exerciseVersions.id, id)));
}

/** The newest version of each exercise that continues this one. */
export async function listLaterSteps(
  db: Db,
  courseId: string,
  slug: string,
): Promise<ExerciseVersion[]> {
  const newest = db
    .selectDistinctOn([slugColumn], { id: exerciseVersions.id })
    .from(exerciseVersions)
    .where(eq(exerciseVersions.courseId, courseId))
    .orderBy(slugColumn, desc(numberColumn));
  const continues = sql`${exerciseVersions.earlierSteps}[1] = ${slug}`;
  return db
    .select()
    .from(exerciseVersions)
    .where(and(inArray(exerciseVersions.id, newest), continues));
}

/** The newest version of each of a course's own exercises, by slug. */
export function listExercises(
  db: Db,
  courseId: string,
): Promise<Omit<ExerciseSummary, "unit" | "unitSummary" | "ships">[]> {
  const { id, title, skills, proven, problems, warnings, starter } = exerciseVersions;
  const waiting = db
    .select({ progress: max(exerciseJobs.progress) })
    .from(exerciseJobs)
    .where(
      and(
        eq(exerciseJobs.versionId, id),
        eq(exerciseJobs.kind, "verify"),
        isNull(exerciseJobs.outcome),
      ),
    );
  return db
    .selectDistinctOn([slugColumn], {
      slug: slugColumn,
      title,
      skills,
      version: numberColumn,
      state: sql<ExerciseSummary["state"]>`case
        when ${waiting} is not null or ${proven} is null then 'verifying'
        when ${problems} = '[]' then 'proven' else 'failed' end`,
      progress: sql<number | null>`${waiting}`,
      problems,
      warnings,
      starter,
      assignable: sql<boolean>`bool_or(${proven} is true and not ${starter}) over (partition by ${slugColumn})`,
    })
    .from(exerciseVersions)
    .where(eq(exerciseVersions.courseId, courseId))
    .orderBy(slugColumn, desc(numberColumn));
}

/**
 * Stores an exercise as a new version, to be verified, unless the newest is the same. `after` is the
 * version that the author saw, or null if they saw none: another's later edit is then not lost.
 */
export function addVersion(
  db: Db,
  by: CourseActor,
  given: NewVersion,
  after?: number | null,
): Promise<"added" | "updated" | "unchanged"> {
  const { courseId, actorId } = by;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const newest = await findVersion(tx, courseId, given.slug);
    if (newest?.hash === given.hash && isDeepStrictEqual(newest.environment, given.environment))
      return "unchanged";
    // A copy from the course that ships is what an author who saw no version was editing.
    const seen = after ?? (newest?.authorId === null ? 1 : undefined);
    if (after !== undefined && newest && newest.number !== seen) {
      const advice = "Copy your changes somewhere, and reload it.";
      throw new LabError(
        "conflict",
        `"${given.slug}" is now at version ${newest.number}. ${advice}`,
      );
    }
    const number = (newest?.number ?? 0) + 1;
    const { id } = only(
      await tx
        .insert(exerciseVersions)
        .values({ ...given, courseId, number, authorId: actorId })
        .returning({ id: exerciseVersions.id }),
    );
    await tx.insert(exerciseJobs).values({ kind: "verify", versionId: id, actorId });
    const reason = `Saved version ${number} of "${given.slug}".`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "exercise-saved", reason });
    return newest ? "updated" : "added";
  });
}

/** Copies in exercises that are known to be sound. One that the course already has stays as it is. */
export function adoptExercises(db: Db, courseId: string, given: NewVersion[]): Promise<void> {
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const own = new Set((await listExercises(tx, courseId)).map(({ slug }) => slug));
    const copies = given
      .filter(({ slug }) => !own.has(slug))
      .map((version) => ({ ...version, courseId, number: 1, proven: true }));
    if (copies.length > 0) await tx.insert(exerciseVersions).values(copies);
  });
}

/** Removes every version of an exercise that is not assigned, and that no student has begun. */
export function removeExercise(db: Db, by: CourseActor, slug: string): Promise<void> {
  const { courseId } = by;
  return db.transaction(async (tx) => {
    await lockCoursework(tx, courseId);
    const ours = tx.select({ id: assignments.id }).from(assignments);
    const assigned = and(
      eq(assignedExercises.exercise, slug),
      inArray(assignedExercises.assignmentId, ours.where(eq(assignments.courseId, courseId))),
    );
    const opened = and(eq(workspaces.courseId, courseId), eq(workspaces.exercise, slug));
    if (await tx.$count(assignedExercises, assigned)) {
      throw new LabError(
        "conflict",
        `"${slug}" is assigned. Take it out of its assignments first.`,
      );
    }
    if (await tx.$count(workspaces, and(opened, isNotNull(workspaces.assignmentId)))) {
      throw new LabError("conflict", `Students have worked on "${slug}", so it has to stay.`);
    }
    const [later] = await listLaterSteps(tx, courseId, slug);
    if (later)
      throw new LabError("conflict", `"${later.slug}" continues "${slug}". Remove it first.`);
    await tx.delete(workspaces).where(opened);
    const removed = await tx.delete(exerciseVersions).where(named(courseId, slug));
    if (removed.count === 0) return;
    const reason = `Removed "${slug}".`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "exercise-removed", reason });
  });
}
