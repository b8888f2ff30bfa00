import { LabError, type UserView } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { auditAccount } from "../people/accounts/audit.ts";
import { isInCustody } from "../people/accounts/custody-facts.ts";
import { verifyPassword } from "../people/accounts/passwords.ts";
import { hasSecondFactor } from "../people/accounts/second-factor-rule.ts";
import { type Account, findUser, requireAccount } from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { users } from "../schema/accounts.ts";
import { mergeAccounts } from "./merging/accounts.ts";

/** Marks a self-chosen login as proven. The command line has no `actorId`. */
export async function proveLogin(tx: Db, account: Account, actorId: string | null): Promise<void> {
  const { id, chosenLogin, setAsideFor } = account;
  if (chosenLogin === null) return;
  if (setAsideFor) {
    await mergeAccounts(tx, { earlierId: id, listedId: setAsideFor }, actorId);
    return;
  }
  if (chosenLogin !== account.login && (await findUser(tx, chosenLogin))) {
    throw new LabError("conflict", `Another account has the login ${chosenLogin} now.`);
  }
  await tx.update(users).set({ login: chosenLogin, chosenLogin: null }).where(eq(users.id, id));
  const reason = "Confirmed that the login is this person's own.";
  await auditAccount(tx, id, { actorId, rule: "login-confirmed", reason });
}

/**
 * Staff confirm who holds an account. That gives as much power as a reset link, so the same rule of
 * custody applies.
 */
export function confirmLogin(db: Db, userId: string, actorId: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    const account = await requireAccount(tx, userId, { lock: true });
    if (account.chosenLogin === null) return;
    for (const id of [userId, account.setAsideFor]) {
      if (!id || !actorId || (await isInCustody(tx, id, actorId))) continue;
      throw new LabError(
        "forbidden",
        "This person is not this course's alone, so an administrator must confirm them.",
      );
    }
    await proveLogin(tx, account, actorId);
  });
}

/** The account that was set aside for another, if someone is logged in to it or has its password. */
export async function findEarlierAccount(
  db: Db,
  listedId: string,
  held: { password: string; callerId?: string },
): Promise<string | undefined> {
  const candidates = await db
    .select({ id: users.id, passwordHash: users.passwordHash, hasSecondFactor })
    .from(users)
    .where(eq(users.setAsideFor, listedId));
  for (const { id, passwordHash, hasSecondFactor: needsCode } of candidates) {
    if (id === held.callerId) return id;
    // A password alone must not open an account that has a second factor.
    if (!needsCode && (await verifyPassword(held.password, passwordHash))) return id;
  }
  return undefined;
}

export function mergeEarlierAccount(
  db: Db,
  earlierId: string,
  listedId: string,
): Promise<UserView> {
  return db.transaction((tx) => mergeAccounts(tx, { earlierId, listedId }, earlierId));
}
