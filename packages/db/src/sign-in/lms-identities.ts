// An LMS vouches for its subject, but not for an address: many let people edit theirs. So an account
// that it makes has a chosen login, and one that exists opens to it only once its owner agrees.
import { hash, randomBytes } from "node:crypto";
import { LabError, type UserView } from "@shellyard/protocol";
import { setAsideLogin } from "@shellyard/rules";
import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { auditAccount } from "../people/accounts/audit.ts";
import {
  addIdentity,
  findHolder,
  hasIdentity,
  type IdentityKey,
  isIdentity,
  lockIdentity,
} from "../people/accounts/identities.ts";
import {
  type Account,
  isNameless,
  normalLogin,
  requireAccount,
  viewOf,
} from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { only } from "../postgres/rows.ts";
import { identities, users } from "../schema/accounts.ts";
import { mergeLmsAccount } from "./merging/accounts.ts";

/** Someone as an LMS describes them. Its privacy settings may keep back all but the subject. */
export interface LmsPerson extends IdentityKey {
  email?: string;
  name?: string;
  surname?: string;
}

/** Accounts that can be logged in to without an LMS. */
const hasOwnWayIn = or(isNotNull(users.passwordHash), hasIdentity("single-sign-on"));

/** An account with this person's address, whose owner could log in and connect the two. */
export async function findNamesake(db: Db, { email }: LmsPerson): Promise<Account | undefined> {
  if (!email) return undefined;
  const named = eq(users.login, normalLogin(email));
  const [account] = await db.select().from(users).where(and(named, hasOwnWayIn));
  return account;
}

/**
 * Whether to ask someone who comes from an LMS if they have another account: the browser is logged
 * in to one, or one has their address and they have not said yet that it is not theirs.
 */
export async function mayHaveOtherAccount(
  db: Db,
  person: LmsPerson,
  callerId?: string,
): Promise<boolean> {
  const holder = await findHolder(db, person);
  if (holder && !(await isLmsOnly(db, holder))) return false;
  if (callerId && callerId !== holder?.id && !(await isKnownTo(db, callerId, person.issuer))) {
    return true;
  }
  return !holder?.keptApart && (await findNamesake(db, person)) !== undefined;
}

/** The account that an LMS's identity opens, which is made if there is none. */
export function admitLmsPerson(db: Db, person: LmsPerson, courseId?: string): Promise<UserView> {
  return db.transaction(async (tx) => {
    await lockIdentity(tx, person);
    const holder = await findHolder(tx, person);
    if (holder) return viewOf(await giveName(tx, holder, person));
    const account = await makeAccount(tx, person, courseId);
    await addIdentity(tx, account.id, "lms", person);
    return viewOf(account);
  });
}

/** Someone has said that the account with their address is not theirs, and is not asked again. */
export function keepApart(db: Db, person: LmsPerson, courseId?: string): Promise<UserView> {
  return db.transaction(async (tx) => {
    const user = await admitLmsPerson(tx, person, courseId);
    const keptApart = (await findNamesake(tx, person)) !== undefined;
    await tx.update(identities).set({ keptApart }).where(isIdentity(person));
    return user;
  });
}

/** For someone who has shown both that the LMS knows them, and that the account is theirs. */
export function connectLmsPerson(db: Db, userId: string, person: LmsPerson): Promise<UserView> {
  return db.transaction(async (tx) => {
    await lockIdentity(tx, person);
    const holder = await findHolder(tx, person);
    if (holder?.id === userId) return viewOf(holder);
    if (holder && !(await isLmsOnly(tx, holder))) {
      throw new LabError("conflict", `Your LMS logs you in as ${holder.login}. Use that account.`);
    }
    if (holder) return mergeLmsAccount(tx, { lmsId: holder.id, ownId: userId });
    await addIdentity(tx, userId, "lms", person);
    const reason = "Connected the account to an LMS.";
    await auditAccount(tx, userId, { actorId: userId, rule: "lms-connected", reason });
    return viewOf(await requireAccount(tx, userId));
  });
}

/** A roster may keep back the name that a launch gives. */
async function giveName(tx: Db, account: Account, { name, surname }: LmsPerson): Promise<Account> {
  if (!name || !isNameless(account)) return account;
  const own = eq(users.id, account.id);
  return only(await tx.update(users).set({ name, surname }).where(own).returning());
}

/** An account that an LMS made, and that has no other way in. */
async function isLmsOnly(db: Db, { id, chosenLogin }: Account): Promise<boolean> {
  return chosenLogin !== null && (await db.$count(users, and(eq(users.id, id), hasOwnWayIn))) === 0;
}

/** Two subjects of the same LMS are two people, who may only be sharing a computer. */
async function isKnownTo(db: Db, userId: string, issuer: string): Promise<boolean> {
  const theirs = and(eq(identities.userId, userId), eq(identities.issuer, issuer));
  return (await db.$count(identities, theirs)) > 0;
}

/** If another account has the address, the new one is set aside for it, and that one is untouched. */
async function makeAccount(tx: Db, person: LmsPerson, homeCourseId?: string): Promise<Account> {
  const unnamed = `lms-${hash("sha256", `${person.issuer} ${person.subject}`).slice(0, 10)}`;
  const login = person.email ? normalLogin(person.email) : unnamed;
  const { name = login, surname } = person;
  const row = { login, chosenLogin: login, name, surname, homeCourseId };
  const [made] = await tx.insert(users).values(row).onConflictDoNothing().returning();
  if (made) return made;

  const proven = and(eq(users.login, login), isNull(users.chosenLogin));
  const [named] = await tx.select({ id: users.id }).from(users).where(proven);
  const aside = {
    login: setAsideLogin(login, randomBytes(3).toString("hex")),
    setAsideFor: named?.id,
  };
  return only(
    await tx
      .insert(users)
      .values({ ...row, ...aside })
      .returning(),
  );
}
