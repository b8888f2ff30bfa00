import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { users } from "../schema/accounts.ts";
import { memberships } from "../schema/courses.ts";
import { workspaces } from "../schema/workspaces.ts";
import { claimed } from "./users.ts";

/**
 * The users whose password someone may have set. Whoever holds such a link can become that user, so
 * an instructor gets one only for an account that their own course made, and that opens nothing
 * they cannot see already. Adding a login to a course therefore never gives power over it.
 *
 * One exception: a student's first invitation still works when another course has listed them too.
 */
export function inCustodyOf(keeperId: string | SQLWrapper): SQL {
  const taught = sql`(
    select own.course_id from ${memberships} own
    where own.user_id = ${keeperId} and own.role = 'instructor')`;
  const roles = sql`select from ${memberships} held where held.user_id = ${users.id}`;
  return sql`(
    exists (select from ${users} keeper where keeper.id = ${keeperId} and keeper.is_admin)
    or (
      not ${users.isAdmin} and not ${users.isInstructor} and ${users.identity} is null
      and ${users.homeCourseId} in ${taught}
      and exists (${roles} and held.course_id in ${taught})
      and not exists (${roles} and held.course_id not in ${taught}
        and (${claimed} or held.role <> 'student'))
      and not exists (${roles} and ${claimed} and held.role = 'instructor')
      and not exists (
        select from ${workspaces} work
        where work.user_id = ${users.id} and work.course_id not in ${taught})
    )
  )`;
}
