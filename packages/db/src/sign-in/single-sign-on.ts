import { LabError, type UserView } from "@shellyard/protocol";
import { identityProves } from "@shellyard/rules";
import { and, eq, not } from "drizzle-orm";
import {
  addIdentity,
  findHolder,
  type IdentityKey,
  lockIdentity,
  removeIdentities,
} from "../people/accounts/identities.ts";
import { provideAccount } from "../people/accounts/set-aside.ts";
import {
  claimed,
  isClaimed,
  normalLogin,
  requireAccount,
  userColumns,
  viewOf,
} from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { accountLinks, users } from "../schema/accounts.ts";
import { proveLogin } from "./proving.ts";

/** Someone whom an OpenID Connect provider has vouched for. */
export interface Identity extends IdentityKey {
  login: string;
  name?: string;
}

/**
 * The identity's account: the one that it has used before, an unclaimed one with its login, or a new
 * one. A claimed account is never matched by login, since someone else may know its password.
 */
export function admitIdentity(db: Db, identity: Identity): Promise<UserView> {
  const login = normalLogin(identity.login);
  return db.transaction(async (tx) => {
    await lockIdentity(tx, identity);
    const known = await findHolder(tx, identity);
    if (known) return connectIdentity(tx, known.id, identity);
    const id = await provideAccount(tx, { login, name: identity.name ?? login });
    // Locked first, so that the update below sees an identity that was added meanwhile.
    const { name } = await requireAccount(tx, id, { lock: true });
    const [user] = await tx
      .update(users)
      .set({ name: identity.name ?? name })
      .where(and(eq(users.id, id), not(claimed)))
      .returning(userColumns);
    if (!user) {
      throw new LabError(
        "conflict",
        `${login} has an account here already. Log in with its password or from your LMS, and connect ` +
          "single sign-on under Account. If you cannot, ask an administrator for a reset link.",
      );
    }
    await addIdentity(tx, id, "single-sign-on", identity);
    await tx.delete(accountLinks).where(eq(accountLinks.userId, id));
    return user;
  });
}

/** Lets someone who is logged in come back through the provider, which may prove their login. */
export function connectIdentity(db: Db, userId: string, identity: Identity): Promise<UserView> {
  return db.transaction(async (tx) => {
    await lockIdentity(tx, identity);
    const account = await requireAccount(tx, userId, { lock: true });
    const listed = account.setAsideFor
      ? {
          ...(await requireAccount(tx, account.setAsideFor)),
          claimed: await isClaimed(tx, account.setAsideFor),
        }
      : undefined;
    const holderId = (await findHolder(tx, identity))?.id;
    if (identityProves({ holderId, login: normalLogin(identity.login) }, account, listed)) {
      await proveLogin(tx, account, userId);
    }
    const holder = await findHolder(tx, identity);
    if (holder && holder.id !== userId) {
      throw new LabError("conflict", `That identity logs in as ${holder.login}. Use that account.`);
    }
    if (!holder) {
      await removeIdentities(tx, userId, "single-sign-on");
      await addIdentity(tx, userId, "single-sign-on", identity);
    }
    return viewOf(await requireAccount(tx, userId));
  });
}
