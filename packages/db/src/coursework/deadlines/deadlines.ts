import { isTimed } from "@shellyard/protocol";
import { collectionTime, deadlineOf } from "@shellyard/rules";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { inSeconds } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { assignedExercises, assignments, extensions, variants } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { collections, sittings } from "../../schema/exams.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { extensionOf } from "./extension-of.ts";
import { givenUpOfWorkspace } from "./given-up.ts";
import { sittingOf, timeTermColumns } from "./time-terms.ts";

interface Scope {
  assignmentId: string;
  /** Left out: everyone. */
  userId?: string;
}

/**
 * Stores when each student's time is up, so that workers and guards need only compare a time. Call
 * it in the transaction of any change that can move a due time or a clock.
 */
export async function updateDeadlines(tx: Db, scope: Scope): Promise<void> {
  await lockDeadlines(tx, scope.assignmentId);
  await updateEnds(tx, scope);
  await planCollections(tx, await selectWork(tx, isWithin(scope)));
}

const shareDeadlines = prepared((db) =>
  db
    .select({ id: assignments.id })
    .from(assignments)
    .where(eq(assignments.id, given("assignmentId")))
    .for("share"),
);

const workOn = prepared((db) => selectWork(db, eq(workspaces.id, given("workspaceId"))));

/**
 * Stores the deadline of a workspace that has just been made. This moves no clock, so a class's
 * starts need only keep out changes of the assignment, and do not wait for each other.
 */
export async function planFirstCollection(
  tx: Db,
  work: { assignmentId: string; workspaceId: string },
): Promise<void> {
  await shareDeadlines(tx, work);
  await planCollections(tx, await workOn(tx, work));
}

/** The same, for all that one student has begun. */
export async function updateDeadlinesOf(tx: Db, userId: string): Promise<void> {
  const begun = await tx
    .selectDistinct({ assignmentId: workspaces.assignmentId })
    .from(workspaces)
    .where(eq(workspaces.userId, userId))
    .orderBy(workspaces.assignmentId);
  for (const { assignmentId } of begun) {
    if (assignmentId) await updateDeadlines(tx, { assignmentId, userId });
  }
}

/** Locks the assignment, so that a student's start and a change of its times cannot overlap. */
export async function lockDeadlines(tx: Db, assignmentId: string): Promise<void> {
  const assignment = tx.select({ id: assignments.id }).from(assignments);
  await assignment.where(eq(assignments.id, assignmentId)).for("no key update");
}

async function updateEnds(tx: Db, { assignmentId, userId }: Scope): Promise<void> {
  const rows = await tx
    .select({ ...timeTermColumns(sittings.userId), sitting: sittings })
    .from(sittings)
    .innerJoin(assignments, eq(assignments.id, sittings.assignmentId))
    .leftJoin(extensions, extensionOf(sittings.userId))
    .where(
      and(
        eq(assignments.id, assignmentId),
        when(userId, (id) => eq(sittings.userId, id)),
      ),
    );
  const moved = rows.flatMap(({ sitting, ...terms }) => {
    const endsAt = isTimed(terms) ? deadlineOf(terms, sitting) : null;
    return endsAt?.getTime() === sitting.endsAt?.getTime() ? [] : { id: sitting.userId, endsAt };
  });
  if (moved.length === 0) return;
  await tx.execute(sql`
    update ${sittings} set ends_at = moved."endsAt"
    from json_to_recordset(${JSON.stringify(moved)}::json) as moved(id uuid, "endsAt" timestamptz)
    where assignment_id = ${assignmentId} and user_id = moved.id`);
}

async function planCollections(tx: Db, rows: Awaited<ReturnType<typeof workOn>>): Promise<void> {
  const moved = rows.flatMap((work) => {
    const at = collectionTime(work);
    return at?.getTime() === work.planned?.getTime() ? [] : { id: work.id, at };
  });
  if (moved.length === 0) return;
  const moves = sql`json_to_recordset(${JSON.stringify(moved)}::json) as moved(id uuid, at timestamptz)`;
  if (moved.some(({ at }) => !at)) {
    await tx
      .delete(collections)
      .where(inArray(collections.workspaceId, sql`(select id from ${moves} where at is null)`));
  }
  // What was last seen running would be late for a deadline in the past. A hand-in's is just now.
  await tx.execute(sql`
    insert into ${collections} (workspace_id, at) select id, at from ${moves} where at is not null
    on conflict (workspace_id) do update
    set at = excluded.at, tries = 0, claimed_until = null, done = false,
      live = case when excluded.at > ${inSeconds(-5)} then ${collections}.live end`);
}

function isWithin({ assignmentId, userId }: Scope): SQL | undefined {
  return and(
    eq(assignments.id, assignmentId),
    when(userId, (id) => eq(workspaces.userId, id)),
  );
}

function selectWork(tx: Db, which: SQL | undefined) {
  const { userId: owner, courseId, exercise } = workspaces;
  return tx
    .select({
      ...timeTermColumns(owner),
      id: workspaces.id,
      opensAt: assignments.opensAt,
      collectsFrom: assignments.collectsFrom,
      assignedExercise: assignedExercises.exercise,
      role: memberships.role,
      sitting: sittings,
      givenUpAt: givenUpSteps.at,
      planned: collections.at,
    })
    .from(assignments)
    .innerJoin(
      workspaces,
      and(eq(courseId, assignments.courseId), eq(workspaces.assignmentId, assignments.id)),
    )
    .innerJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(
      assignedExercises,
      and(
        eq(assignedExercises.assignmentId, assignments.id),
        eq(assignedExercises.exercise, exercise),
      ),
    )
    .leftJoin(memberships, and(eq(memberships.courseId, courseId), eq(memberships.userId, owner)))
    .leftJoin(extensions, extensionOf(owner))
    .leftJoin(sittings, sittingOf(owner))
    .leftJoin(givenUpSteps, givenUpOfWorkspace)
    .leftJoin(collections, eq(collections.workspaceId, workspaces.id))
    .where(which);
}
