import {
  type AccountView,
  LabError,
  type LabRole,
  type LabUser,
  type Page,
  type UserQuery,
} from "@shellyard/protocol";
import { and, asc, eq, gt, ne, or, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { contains, toPage, when } from "../lists.ts";
import { only } from "../rows.ts";
import { users } from "../schema/accounts.ts";
import { memberships } from "../schema/courses.ts";
import { auditAccount } from "./audit.ts";
import { claimed, insertUser, normalLogin } from "./users.ts";

const ADMINISTRATORS_LOCK = 0x5e11_ad31;

const labUserColumns = {
  id: users.id,
  login: users.login,
  name: users.name,
  role: sql<LabRole>`case when ${users.isAdmin} then 'administrator'
    when ${users.isInstructor} then 'instructor' else 'member' end`,
  claimed,
};

function flagsOf(role: LabRole): { isAdmin: boolean; isInstructor: boolean } {
  return { isAdmin: role === "administrator", isInstructor: role === "instructor" };
}

export async function hasAdministrator(db: Db): Promise<boolean> {
  return (await db.$count(users, eq(users.isAdmin, true))) > 0;
}

/** Held by whoever counts the administrators and then changes their number. */
export async function lockAdministrators(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(${ADMINISTRATORS_LOCK})`);
}

/** Everyone in the lab, in order of login. */
export async function listUsers(db: Db, query: UserQuery): Promise<Page<LabUser>> {
  const rows = await db
    .select(labUserColumns)
    .from(users)
    .where(
      and(
        when(query.q, (text) => or(contains(users.login, text), contains(users.name, text))),
        when(query.cursor, (login) => gt(users.login, login)),
      ),
    )
    .orderBy(asc(users.login))
    .limit(query.limit + 1);
  return toPage(rows, query.limit, (user) => user.login);
}

/** An account that waits for its invitation to be accepted. */
export async function addLabUser(
  db: Db,
  { role, ...given }: { login: string; name?: string; role: LabRole },
): Promise<LabUser> {
  const name = given.name ?? normalLogin(given.login);
  const { id, login } = await insertUser(db, { login: given.login, name, ...flagsOf(role) });
  return { id, login, name, role, claimed: false };
}

/** The command line has no `actorId`. */
export function setLabRole(
  db: Db,
  { userId, actorId }: { userId: string; actorId: string | null },
  role: LabRole,
): Promise<LabUser> {
  return db.transaction(async (tx) => {
    await lockAdministrators(tx);
    const [user] = await tx.select(labUserColumns).from(users).where(eq(users.id, userId));
    if (!user) throw new LabError("not_found", "There is no such user.");
    if (user.role === role) return user;
    const successors = and(eq(users.isAdmin, true), claimed, ne(users.id, userId));
    if (user.role === "administrator" && (await tx.$count(users, successors)) === 0) {
      throw new LabError("conflict", "The lab needs an administrator. Appoint another one first.");
    }
    await tx.update(users).set(flagsOf(role)).where(eq(users.id, userId));
    const reason = `Role in the lab: ${user.role} became ${role}.`;
    await auditAccount(tx, userId, { actorId, rule: "lab-role", reason });
    return { ...user, role };
  });
}

export async function describeAccount(db: Db, userId: string): Promise<AccountView> {
  const teaching = and(eq(memberships.userId, userId), eq(memberships.role, "instructor"));
  const user = only(await db.select().from(users).where(eq(users.id, userId)));
  return {
    hasPassword: user.passwordHash !== null,
    hasSingleSignOn: user.identity !== null,
    mayCreateCourses:
      user.isAdmin || user.isInstructor || (await db.$count(memberships, teaching)) > 0,
  };
}
