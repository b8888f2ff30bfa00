import {
  type AccountView,
  LabError,
  type LabRole,
  type LabUser,
  type Page,
  type UserQuery,
} from "@shellyard/protocol";
import { proofOf, requireProofForStaff } from "@shellyard/rules";
import { and, eq, isNotNull, ne, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { toPage, when } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { auditAccount } from "./audit.ts";
import { listIdentities } from "./identities.ts";
import { orderOfPeople, peopleAfter, peopleMatching } from "./people-lists.ts";
import { hasSecondFactor } from "./second-factor-rule.ts";
import { describeSecondFactor } from "./second-factors.ts";
import { provideAccount } from "./set-aside.ts";
import { claimed, findUser, normalLogin, personColumns, requireAccount } from "./users.ts";

const ADMINISTRATORS_LOCK = 0x5e11_ad31;

const labUserColumns = {
  ...personColumns,
  hasSecondFactor,
  role: sql<LabRole>`case when ${users.isAdmin} then 'administrator'
    when ${users.isInstructor} then 'instructor' else 'member' end`,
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

export async function listUsers(db: Db, query: UserQuery): Promise<Page<LabUser>> {
  const rows = await db
    .select(labUserColumns)
    .from(users)
    .where(
      and(
        when(query.q, peopleMatching),
        when(query.cursor, (login) => peopleAfter(login, query.sort)),
      ),
    )
    .orderBy(orderOfPeople(query.sort))
    .limit(query.limit + 1);
  return toPage(rows, query.limit, (user) => user.login);
}

export async function requireLabUser(db: Db, userId: string): Promise<LabUser> {
  const [user] = await db.select(labUserColumns).from(users).where(eq(users.id, userId));
  if (!user) throw new LabError("not_found", "There is no such user.");
  return user;
}

/**
 * The account of the person whom a login names. An account whose login is unproven does not count.
 */
export async function findProvenUser(db: Db, login: string): Promise<LabUser | undefined> {
  const found = await findUser(db, login);
  const user = found && (await requireLabUser(db, found.id));
  return user?.proof === "chosen" ? undefined : user;
}

/** An account that waits for its invitation to be accepted. */
export function addLabUser(
  db: Db,
  given: { login: string; name?: string; role: LabRole },
): Promise<LabUser> {
  const login = normalLogin(given.login);
  return db.transaction(async (tx) => {
    if (await findProvenUser(tx, login)) {
      throw new LabError("conflict", `The login "${login}" is taken. Choose another.`);
    }
    const account = { login, name: given.name ?? login, ...flagsOf(given.role) };
    return requireLabUser(tx, await provideAccount(tx, account));
  });
}

/** Call it under `lockAdministrators`, before someone stops being one. */
export async function requireAnotherAdministrator(tx: Db, leaving: LabUser): Promise<void> {
  const successors = and(eq(users.isAdmin, true), claimed, ne(users.id, leaving.id));
  if (leaving.role !== "administrator" || (await tx.$count(users, successors)) > 0) return;
  throw new LabError("conflict", "The lab needs an administrator. Appoint another one first.");
}

/** The command line has no `actorId`. */
export function setLabRole(
  db: Db,
  { userId, actorId }: { userId: string; actorId: string | null },
  role: LabRole,
): Promise<LabUser> {
  return db.transaction(async (tx) => {
    await lockAdministrators(tx);
    const user = await requireLabUser(tx, userId);
    if (user.role === role) return user;
    if (role !== "member") requireProofForStaff(user);
    await requireAnotherAdministrator(tx, user);
    await tx.update(users).set(flagsOf(role)).where(eq(users.id, userId));
    const reason = `Role in the lab: ${user.role} became ${role}.`;
    await auditAccount(tx, userId, { actorId, rule: "lab-role", reason });
    return { ...user, role };
  });
}

export async function describeAccount(db: Db, userId: string): Promise<AccountView> {
  const teaching = and(eq(memberships.userId, userId), eq(memberships.role, "instructor"));
  const user = await requireAccount(db, userId);
  const identities = await listIdentities(db, userId);
  const earlier = and(eq(users.setAsideFor, userId), isNotNull(users.passwordHash));
  return {
    hasPassword: user.passwordHash !== null,
    hasSingleSignOn: identities.some(({ kind }) => kind === "single-sign-on"),
    ...(await describeSecondFactor(db, userId)),
    mayCreateCourses:
      user.isAdmin || user.isInstructor || (await db.$count(memberships, teaching)) > 0,
    proof: proofOf(user),
    hasEarlierAccount: (await db.$count(users, earlier)) > 0,
  };
}
