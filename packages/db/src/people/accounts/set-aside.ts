import { randomBytes } from "node:crypto";
import { setAsideLogin } from "@shellyard/rules";
import { and, asc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { users } from "../../schema/accounts.ts";

type NewAccount = typeof users.$inferInsert;

/**
 * The ids of the accounts of people whom staff or the sign-on provider name, by login. Accounts that
 * are missing are made. One whose holder only chose the login is set aside, and a new one made.
 * Everything that gives something to a login must find its account here.
 */
export async function provideAccounts(tx: Db, people: NewAccount[]): Promise<Map<string, string>> {
  if (people.length === 0) return new Map();
  // In one order, or two courses that import the same new students at once could deadlock.
  const rows = people.toSorted((a, b) => (a.login < b.login ? -1 : 1));
  const logins = rows.map(({ login }) => login);
  // Inserting first takes the free logins, so that nobody can choose one after the search.
  await tx.insert(users).values(rows).onConflictDoNothing();
  const freed = await giveUpLogins(tx, inArray(users.login, logins));
  const displacing = rows.filter(({ login }) => freed.has(login));
  if (displacing.length > 0) await tx.insert(users).values(displacing).onConflictDoNothing();

  await tx
    .update(users)
    .set({ setAsideFor: sql`(select id from users named where named.login = users.chosen_login)` })
    .where(and(inArray(users.chosenLogin, logins), isNull(users.setAsideFor)));
  const accounts = await tx
    .select({ login: users.login, id: users.id })
    .from(users)
    .where(inArray(users.login, logins));
  return new Map(accounts.map(({ login, id }) => [login, id]));
}

export async function provideAccount(tx: Db, person: NewAccount): Promise<string> {
  return only([...(await provideAccounts(tx, [person])).values()]);
}

/** For an account whose chosen login is another of the listed person's, such as their user name. */
export async function setAsideFor(tx: Db, earlierId: string, listedId: string): Promise<void> {
  await giveUpLogins(tx, eq(users.id, earlierId));
  await tx
    .update(users)
    .set({ setAsideFor: listedId })
    .where(and(eq(users.id, earlierId), isNotNull(users.chosenLogin), isNull(users.setAsideFor)));
}

/** Returns the logins that it has freed. */
async function giveUpLogins(tx: Db, among: SQL): Promise<Set<string>> {
  const holders = await tx
    .select({ id: users.id, login: users.login })
    .from(users)
    .where(and(among, eq(users.login, users.chosenLogin)))
    .orderBy(asc(users.login))
    .for("update");
  for (const { id, login } of holders) {
    // Random, or the holder could take that login too, and so make every import fail.
    const aside = setAsideLogin(login, randomBytes(3).toString("hex"));
    await tx.update(users).set({ login: aside }).where(eq(users.id, id));
  }
  return new Set(holders.map(({ login }) => login));
}
