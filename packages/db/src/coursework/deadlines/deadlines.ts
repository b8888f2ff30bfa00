import { isTimed } from "@shellyard/protocol";
import { collectionTime, deadlineOf } from "@shellyard/rules";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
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
  await updateCollections(tx, scope);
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

async function updateCollections(tx: Db, scope: Scope): Promise<void> {
  const moved = (await listWork(tx, scope)).flatMap((work) => {
    const at = collectionTime(work);
    return at?.getTime() === work.planned?.getTime() ? [] : { id: work.id, at };
  });
  if (moved.length === 0) return;
  const given = sql`json_to_recordset(${JSON.stringify(moved)}::json) as moved(id uuid, at timestamptz)`;
  await tx
    .delete(collections)
    .where(inArray(collections.workspaceId, sql`(select id from ${given} where at is null)`));
  // What was last seen running would be late for a deadline in the past. A hand-in's is just now.
  await tx.execute(sql`
    insert into ${collections} (workspace_id, at) select id, at from ${given} where at is not null
    on conflict (workspace_id) do update
    set at = excluded.at, tries = 0, claimed_until = null, done = false,
      live = case when excluded.at > now() - interval '5 seconds' then ${collections}.live end`);
}

function listWork(tx: Db, { assignmentId, userId }: Scope) {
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
    .where(
      and(
        eq(assignments.id, assignmentId),
        when(userId, (id) => eq(owner, id)),
      ),
    );
}
