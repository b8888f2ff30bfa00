import { LabError, type UserView } from "@shellyard/protocol";
import { eq, not } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { accountLinks, users } from "../schema/accounts.ts";
import { claimed, normalLogin, userColumns } from "./users.ts";

/** Someone whom an OpenID Connect provider has vouched for. */
export interface Identity {
  issuer: string;
  subject: string;
  login: string;
  name?: string;
}

const keyOf = ({ issuer, subject }: Identity): string => `${issuer} ${subject}`;

/**
 * The identity's account: the one that it has used before, an unclaimed one with its login, or a new
 * one. A claimed account is never matched by login, since someone else may know its password.
 */
export function admitIdentity(db: Db, identity: Identity): Promise<UserView> {
  const login = normalLogin(identity.login);
  const row = { login, name: identity.name ?? login, identity: keyOf(identity) };
  return db.transaction(async (tx) => {
    const known = await holderOf(tx, identity);
    if (known) return known;
    const [user] = await tx
      .insert(users)
      .values(row)
      .onConflictDoUpdate({
        target: users.login,
        set: { identity: row.identity, name: identity.name },
        setWhere: not(claimed),
      })
      .returning(userColumns);
    if (!user) {
      throw new LabError(
        "conflict",
        `${login} has an account here already. Log in with its password, and connect single sign-on ` +
          "under Account. If you have no such password, ask an administrator for a reset link.",
      );
    }
    await tx.delete(accountLinks).where(eq(accountLinks.userId, user.id));
    return user;
  });
}

/** Lets someone who is logged in come back through the provider. */
export async function connectIdentity(db: Db, userId: string, identity: Identity): Promise<void> {
  const holder = await holderOf(db, identity);
  if (holder && holder.id !== userId) {
    throw new LabError("conflict", `That identity logs in as ${holder.login}. Use that account.`);
  }
  await db
    .update(users)
    .set({ identity: keyOf(identity) })
    .where(eq(users.id, userId));
}

async function holderOf(db: Db, identity: Identity): Promise<UserView | undefined> {
  const [user] = await db
    .select(userColumns)
    .from(users)
    .where(eq(users.identity, keyOf(identity)));
  return user;
}
