import { LabError, type UserView } from "@shellyard/protocol";
import { and, eq, not } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { only } from "../rows.ts";
import { accountLinks, users } from "../schema/accounts.ts";
import { identityProves } from "./proof.ts";
import { proveLogin } from "./proving.ts";
import { provideAccount } from "./set-aside.ts";
import { claimed, normalLogin, requireAccount, userColumns } from "./users.ts";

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
  return db.transaction(async (tx) => {
    const known = await holderOf(tx, identity);
    if (known) return connectIdentity(tx, known.id, identity);
    const id = await provideAccount(tx, { login, name: identity.name ?? login });
    const [user] = await tx
      .update(users)
      .set({ identity: keyOf(identity), name: identity.name })
      .where(and(eq(users.id, id), not(claimed)))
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

/** Lets someone who is logged in come back through the provider, which may prove their login. */
export function connectIdentity(db: Db, userId: string, identity: Identity): Promise<UserView> {
  const key = keyOf(identity);
  return db.transaction(async (tx) => {
    const account = await requireAccount(tx, userId, { lock: true });
    const listed = account.setAsideFor ? await requireAccount(tx, account.setAsideFor) : undefined;
    if (identityProves({ key, login: normalLogin(identity.login) }, account, listed)) {
      await proveLogin(tx, account, userId);
    }
    const holder = await holderOf(tx, identity);
    if (holder && holder.id !== userId) {
      throw new LabError("conflict", `That identity logs in as ${holder.login}. Use that account.`);
    }
    const own = eq(users.id, userId);
    return only(await tx.update(users).set({ identity: key }).where(own).returning(userColumns));
  });
}

async function holderOf(db: Db, identity: Identity): Promise<UserView | undefined> {
  const [user] = await db
    .select(userColumns)
    .from(users)
    .where(eq(users.identity, keyOf(identity)));
  return user;
}
