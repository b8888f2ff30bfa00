// An account's work, as merging two accounts sees it.
import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";

/** Logging in opens free practice, so a workspace in which nothing was done is not work. */
function workOf(userId: string): SQL {
  return sql`(
    select id, course_id, assignment_id, exercise from workspaces own where user_id = ${userId} and (
      assignment_id is not null
      or exists (select from practices where workspace_id = own.id)
      or exists (select from blobs where workspace_id = own.id)
      or exists (select from sessions join events on events.session_id = sessions.id
        where workspace_id = own.id and events.type not like 'session.%')))`;
}

export async function hasWork(tx: Db, userId: string): Promise<boolean> {
  return (await tx.execute(sql`select from ${workOf(userId)} work limit 1`)).length > 0;
}

/** Whether both have worked on one assignment, or in the same workspace outside assignments. */
export async function workOverlaps(tx: Db, oneId: string, otherId: string): Promise<boolean> {
  const shared = await tx.execute(sql`
    select from ${workOf(oneId)} one join ${workOf(otherId)} other using (course_id)
    where one.assignment_id is not distinct from other.assignment_id
      and (one.assignment_id is not null or one.exercise is not distinct from other.exercise)`);
  return shared.length > 0;
}

/** A worker writes under the id that it began with. The lock keeps one from beginning now. */
export async function isAtWork(tx: Db, userId: string): Promise<boolean> {
  const sessions = await tx.execute(sql`
    select worker from sessions where workspace_id in (select id from ${workOf(userId)} work)
    order by id for update`);
  return sessions.some(({ worker }) => worker !== null);
}

/** For work that does not overlap the other account's, and that no worker holds. */
export async function moveWork(tx: Db, fromId: string, toId: string): Promise<void> {
  const moving = sql`(select id from ${workOf(fromId)} work)`;
  await tx.execute(sql`
    delete from workspaces idle using workspaces other
    where idle.user_id = ${toId} and other.id in ${moving} and idle.course_id = other.course_id
      and idle.assignment_id is null and other.assignment_id is null
      and idle.exercise is not distinct from other.exercise`);
  const sessions = sql`(select id from sessions where workspace_id in ${moving})`;
  for (const table of ["events", "commands", "recordings"]) {
    await tx.execute(
      sql`update ${sql.identifier(table)} set user_id = ${toId} where session_id in ${sessions}`,
    );
  }
  await tx.execute(sql`update sessions set user_id = ${toId} where id in ${sessions}`);
  await tx.execute(sql`update workspaces set user_id = ${toId} where id in ${moving}`);
}
