// Fetches what the rules of custody in `@shellyard/rules` need to know.
import {
  type AccountRoles,
  type Custodian,
  type CustodyFacts,
  mayMakeLink,
} from "@shellyard/rules";
import { eq, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { hasIdentity } from "./identities.ts";
import { claimed } from "./users.ts";

// The subqueries say `users.id` in full, since drizzle leaves the table's name out when there is no join.

/** `AccountRoles`, for a query on `users`. */
export const accountRoleColumns = {
  id: users.id,
  isAdmin: users.isAdmin,
  isInstructor: users.isInstructor,
  homeCourseId: users.homeCourseId,
  roles: sql<AccountRoles["roles"]>`(
    select coalesce(json_agg(json_build_object('courseId', held.course_id, 'role', held.role)), '[]')
    from memberships held where held.user_id = users.id)`,
};

/** `CustodyFacts`, for a query on `users`. */
export const custodyColumns = {
  ...accountRoleColumns,
  claimed,
  hasIdentity: hasIdentity(),
  workedIn: sql<string[]>`array(
    select distinct work.course_id from workspaces work where work.user_id = users.id)`,
};

/** Someone whose account has just been deleted has no powers. */
export async function readCustodian(db: Db, id: string): Promise<Custodian> {
  const [user] = await db.select(accountRoleColumns).from(users).where(eq(users.id, id));
  const taught = user?.roles.filter(({ role }) => role === "instructor") ?? [];
  return { id, isAdmin: user?.isAdmin ?? false, teaches: taught.map(({ courseId }) => courseId) };
}

export async function readCustodyFacts(db: Db, userId: string): Promise<CustodyFacts | undefined> {
  const [account] = await db.select(custodyColumns).from(users).where(eq(users.id, userId));
  return account;
}

export async function isInCustody(db: Db, userId: string, actorId: string): Promise<boolean> {
  const account = await readCustodyFacts(db, userId);
  return account !== undefined && mayMakeLink(await readCustodian(db, actorId), account);
}
