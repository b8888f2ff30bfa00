import { LabError, type LoginProof, type UserView } from "@shellyard/protocol";
import { and, desc, eq, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { accountLinks, tokens, users } from "../../schema/accounts.ts";
import { hasIdentity } from "./identities.ts";
import { hashPassword, verifyPassword } from "./passwords.ts";

export const userColumns = {
  id: users.id,
  login: users.login,
  name: users.name,
  isAdmin: users.isAdmin,
};

export type Account = typeof users.$inferSelect;

export function viewOf({ id, login, name, isAdmin }: Account): UserView {
  return { id, login, name, isAdmin };
}

/** A roster with no names gives each student their login for one. */
export const isNameless = (user: { name: string; login: string }): boolean =>
  user.name === user.login;

/** Whether the account has a password or an identity, so that someone can log in to it. */
export const claimed = sql<boolean>`(${users.passwordHash} is not null or ${hasIdentity()})`;

export async function isClaimed(db: Db, userId: string): Promise<boolean> {
  return (await db.$count(users, and(eq(users.id, userId), claimed))) > 0;
}

/** A `PersonView`. Its `proof` is what `proofOf` gives. */
export const personColumns = {
  id: users.id,
  login: users.login,
  name: users.name,
  surname: users.surname,
  claimed,
  fromLms: hasIdentity("lms"),
  proof: sql<LoginProof>`case when ${users.chosenLogin} is null then 'proven'
    when ${users.chosenLogin} = ${users.login} then 'chosen' else 'set-aside' end`,
};

/** A login as it is stored and compared: neither case nor the space around it counts. */
export function normalLogin(login: string): string {
  return login.trim().toLowerCase().normalize("NFC");
}

/** Filtering on this, where a join would do, lets Postgres walk the index of one user's rows. */
export function idOfLogin(login: string): SQL {
  return sql`(select id from ${users} where login = ${normalLogin(login)})`;
}

export interface NewUser {
  login: string;
  name: string;
  password?: string;
  isAdmin?: boolean;
}

export async function createUser(db: Db, { password, ...given }: NewUser): Promise<UserView> {
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return insertUser(db, { ...given, passwordHash });
}

/** For transactions, which should not stay open while a password is hashed. */
export async function insertUser(db: Db, given: typeof users.$inferInsert): Promise<UserView> {
  const login = normalLogin(given.login);
  const [user] = await db
    .insert(users)
    .values({ ...given, login })
    .onConflictDoNothing()
    .returning(userColumns);
  if (!user) throw new LabError("conflict", `The login "${login}" is taken. Choose another.`);
  return user;
}

export async function findUser(db: Db, login: string): Promise<UserView | undefined> {
  const [user] = await db
    .select(userColumns)
    .from(users)
    .where(eq(users.login, normalLogin(login)));
  return user;
}

export async function requireAccount(
  db: Db,
  userId: string,
  { lock = false } = {},
): Promise<Account> {
  const query = db.select().from(users).where(eq(users.id, userId));
  const [account] = await (lock ? query.for("no key update") : query);
  if (!account) throw new LabError("not_found", "There is no such user.");
  return account;
}

/**
 * The user whose login and password these are, if there is one. An account that was set aside still
 * opens by the login that its holder chose, so that nobody is locked out of their work.
 */
export async function checkPassword(
  db: Db,
  login: string,
  password: string,
): Promise<UserView | undefined> {
  const typed = normalLogin(login);
  const candidates = await db
    .select({ user: userColumns, hash: users.passwordHash })
    .from(users)
    .where(or(eq(users.login, typed), eq(users.chosenLogin, typed)))
    .orderBy(desc(eq(users.login, typed)));
  // A login that nobody has takes as long to refuse as a wrong password.
  if (candidates.length === 0) await verifyPassword(password, null);
  for (const { user, hash } of candidates) if (await verifyPassword(password, hash)) return user;
  return undefined;
}

export async function setPassword(db: Db, userId: string, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  await db.transaction((tx) => replacePassword(tx, userId, passwordHash));
}

/** Also ends the user's logins and links, which whoever had the old way in may hold. */
export async function replacePassword(
  tx: Db,
  userId: string,
  passwordHash: string | null,
): Promise<void> {
  await tx.update(users).set({ passwordHash }).where(eq(users.id, userId));
  await tx.delete(tokens).where(eq(tokens.userId, userId));
  await tx.delete(accountLinks).where(eq(accountLinks.userId, userId));
}
