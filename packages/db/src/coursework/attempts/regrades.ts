import { type CheckResult, LabError, type RegradeView } from "@shellyard/protocol";
import { and, asc, desc, eq, getTableColumns, ne, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { assignedExercises, attempts, variants } from "../../schema/assignments.ts";
import { exerciseJobs, exerciseVersions } from "../../schema/exercises.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { type AssignmentActor, lockAssignment } from "../assignments/changes.ts";
import { type ExerciseJob, finishExerciseJob, requestExerciseJob } from "../exercises/jobs.ts";
import { type ExerciseVersion, findVersion } from "../exercises/versions.ts";
import type { Attempt } from "./attempts.ts";

const REGRADES_LISTED = 100;

/** Has a worker mark an assigned exercise's attempts again, by its newest proven version. */
export function requestRegrade(db: Db, by: AssignmentActor, slug: string): Promise<void> {
  const { courseId, assignmentId, actorId } = by;
  return db.transaction(async (tx) => {
    const { title } = await lockAssignment(tx, by);
    const part = and(
      eq(assignedExercises.assignmentId, assignmentId),
      eq(assignedExercises.exercise, slug),
    );
    const assigned = (await tx.$count(assignedExercises, part)) > 0;
    const version = assigned && (await findVersion(tx, courseId, slug, { proven: true }));
    if (!version) throw new LabError("not_found", `"${title}" has no exercise named "${slug}".`);
    await requestExerciseJob(tx, { kind: "regrade", versionId: version.id, assignmentId, actorId });
    const reason = `"${title}": regrade "${slug}" by version ${version.number}.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "regrade-requested", reason });
  });
}

/** The latest first. */
export async function listRegrades(db: Db, assignmentId: string): Promise<RegradeView[]> {
  const rows = await db
    .select({
      id: exerciseJobs.id,
      exercise: exerciseVersions.slug,
      version: exerciseVersions.number,
      at: exerciseJobs.createdAt,
      outcome: exerciseJobs.outcome,
    })
    .from(exerciseJobs)
    .innerJoin(exerciseVersions, eq(exerciseVersions.id, exerciseJobs.versionId))
    .where(eq(exerciseJobs.assignmentId, assignmentId))
    .orderBy(desc(exerciseJobs.createdAt))
    .limit(REGRADES_LISTED);
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

/** Everyone who has begun the exercise that a regrade covers. */
export function listVariants(
  db: Db,
  { assignmentId }: ExerciseJob,
  { courseId, slug }: ExerciseVersion,
): Promise<(typeof variants.$inferSelect)[]> {
  return db
    .select(getTableColumns(variants))
    .from(variants)
    .innerJoin(workspaces, eq(workspaces.id, variants.workspaceId))
    .where(
      and(
        eq(workspaces.courseId, courseId),
        sql`${workspaces.assignmentId} = ${assignmentId}`,
        eq(workspaces.exercise, slug),
      ),
    );
}

/** A student's attempts that some other version marked. */
export function attemptsToRegrade(
  db: Db,
  workspaceId: string,
  versionId: string,
): Promise<Attempt[]> {
  return db
    .select()
    .from(attempts)
    .where(and(eq(attempts.workspaceId, workspaceId), ne(attempts.versionId, versionId)))
    .orderBy(asc(attempts.number));
}

export async function replaceMark(
  db: Db,
  attemptId: number,
  mark: CheckResult & { versionId: string },
): Promise<void> {
  const firstScore = sql`coalesce(${attempts.firstScore}, ${attempts.score})`;
  await db
    .update(attempts)
    .set({ ...mark, firstScore })
    .where(eq(attempts.id, attemptId));
}

export function finishRegrade(
  db: Db,
  { id, assignmentId, actorId }: ExerciseJob,
  { courseId, slug }: ExerciseVersion,
  outcome: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await finishExerciseJob(tx, id, outcome);
    const entry = { courseId, assignmentId, actorId, reason: `"${slug}": ${outcome}` };
    await appendAudit(tx, { ...entry, kind: "staff", rule: "regraded" });
  });
}
