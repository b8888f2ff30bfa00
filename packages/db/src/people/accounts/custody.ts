import { and, eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { hasIdentity } from "./identities.ts";
import { claimed } from "./users.ts";

type Keeper = string | SQLWrapper;

const isAdministrator = (keeperId: Keeper): SQL =>
  sql`exists (select from ${users} keeper where keeper.id = ${keeperId} and keeper.is_admin)`;

const taughtBy = (keeperId: Keeper): SQL => sql`(
  select own.course_id from ${memberships} own
  where own.user_id = ${keeperId} and own.role = 'instructor')`;

const roles = sql`select from ${memberships} held where held.user_id = ${users.id}`;

/**
 * The users whose password someone may have set. Whoever holds such a link can become that user, so
 * an instructor gets one only for an account that their own course made, and that opens nothing
 * they cannot see already. Adding a login to a course therefore never gives power over it.
 */
export function inCustodyOf(keeperId: Keeper): SQL {
  return sql`(${isAdministrator(keeperId)} or ${inCustodyOfCourses(taughtBy(keeperId))})`;
}

/**
 * The same for the courses that a subquery gives. A student's first invitation is an exception: it
 * still works when another course has listed them too.
 */
export function inCustodyOfCourses(taught: SQL): SQL {
  return sql`(
    not ${users.isAdmin} and not ${users.isInstructor} and not ${hasIdentity()}
    and ${users.homeCourseId} in ${taught}
    and exists (${roles} and held.course_id in ${taught})
    and not exists (${roles} and held.course_id not in ${taught}
      and (${claimed} or held.role <> 'student'))
    and not exists (${roles} and ${claimed} and held.role = 'instructor')
    and not exists (
      select from ${workspaces} work
      where work.user_id = ${users.id} and work.course_id not in ${taught})
  )`;
}

export async function isInCustody(db: Db, userId: string, keeperId: string): Promise<boolean> {
  const found = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, userId), inCustodyOf(keeperId)));
  return found.length > 0;
}

/** The courses on whose behalf someone makes links. Null for one who can make anyone's. */
export async function coursesInCare(db: Db, keeperId: string | null): Promise<string[] | null> {
  if (keeperId === null) return null;
  const [keeper] = await db.execute<{ ids: string[] | null }>(
    sql`select case when not ${isAdministrator(keeperId)} then array${taughtBy(keeperId)} end as ids`,
  );
  return keeper?.ids ?? null;
}

/** A name shows in every course, so an instructor changes only their own and their own people's. */
export function renamableBy(keeperId: string): SQL<boolean> {
  const taught = taughtBy(keeperId);
  return sql`(
    ${isAdministrator(keeperId)} or ${users.id} = ${keeperId}
    or (not ${users.isAdmin} and not ${users.isInstructor} and (
      ${users.homeCourseId} in ${taught} is true
      or not exists (${roles} and held.course_id not in ${taught})))
  )`;
}
