import { LabError, type LinkUse, type LinkView, type UserView } from "@shellyard/protocol";
import { isLinkInForce } from "@shellyard/rules";
import { and, eq, gt, isNull } from "drizzle-orm";
import { auditAccount } from "../people/accounts/audit.ts";
import { readCustodian, readCustodyFacts } from "../people/accounts/custody-facts.ts";
import { removeIdentities } from "../people/accounts/identities.ts";
import { hasAdministrator, lockAdministrators } from "../people/accounts/lab-users.ts";
import { hashPassword } from "../people/accounts/passwords.ts";
import { hasSecondFactor } from "../people/accounts/second-factor-rule.ts";
import { hashOf } from "../people/accounts/tokens.ts";
import {
  claimed,
  insertUser,
  isNameless,
  replacePassword,
  userColumns,
} from "../people/accounts/users.ts";
import { NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { accountLinks, users } from "../schema/accounts.ts";
import { mergeAccounts } from "./merging/accounts.ts";
import { findEarlierAccount } from "./proving.ts";

/** What a link is for, without using it up: mail scanners open every link that they see. */
export async function describeLink(db: Db, token: string): Promise<LinkView> {
  const { user, claimed, needsCode } = await requireLink(db, token);
  if (!user) return { purpose: "first-administrator", login: null, name: null, needsCode };
  const name = isNameless(user) ? null : user.name;
  return { purpose: claimed ? "reset" : "invitation", login: user.login, name, needsCode };
}

/** Undefined for the first administrator's link. */
export async function findLinkHolder(db: Db, token: string): Promise<string | undefined> {
  return (await requireLink(db, token)).user?.id;
}

/**
 * Sets the password, and leaves it the only way into the account. Someone who joined by code before
 * their invitation keeps their work, if they are logged in as `callerId` or choose the same password.
 */
export async function redeemLink(db: Db, given: LinkUse, callerId?: string): Promise<UserView> {
  const { user: holder, claimed: isReset } = await requireLink(db, given.token);
  const held = { password: given.password, callerId };
  const earlierId = holder && !isReset && (await findEarlierAccount(db, holder.id, held));
  const passwordHash = await hashPassword(given.password);
  return db.transaction(async (tx) => {
    // Of two uses at once, the second waits here and then finds no link.
    if (!holder) await lockAdministrators(tx);
    else await tx.select().from(users).where(eq(users.id, holder.id)).for("no key update");
    const { user: listed, claimed } = await requireLink(tx, given.token);
    if (!listed) return makeFirstAdministrator(tx, given, passwordHash);

    const user = earlierId
      ? await mergeAccounts(tx, { earlierId, listedId: listed.id }, earlierId)
      : listed;
    await replacePassword(tx, user.id, passwordHash);
    // Whoever accepts an invitation from an account that an LMS made has shown that both are theirs.
    await removeIdentities(tx, user.id, claimed ? undefined : "single-sign-on");
    const name = (isNameless(listed) && given.name) || user.name;
    await tx.update(users).set({ name }).where(eq(users.id, user.id));
    const reason = claimed ? "A password reset link was used." : "An invitation was accepted.";
    await auditAccount(tx, user.id, { actorId: user.id, rule: "account-link-used", reason });
    return { ...user, name };
  });
}

async function makeFirstAdministrator(
  tx: Db,
  { login, name }: LinkUse,
  passwordHash: string,
): Promise<UserView> {
  if (!login) throw new LabError("invalid", "Choose a login for the administrator.");
  await tx.delete(accountLinks).where(isNull(accountLinks.userId));
  return insertUser(tx, { login, name: name ?? login, passwordHash, isAdmin: true });
}

/** The first administrator's link has no account yet, and so no custody to check. */
async function stillWorks(db: Db, link: typeof accountLinks.$inferSelect): Promise<boolean> {
  const account = link.userId && (await readCustodyFacts(db, link.userId));
  if (!account) return link.userId === null;
  const issuer = link.issuerId === null ? null : await readCustodian(db, link.issuerId);
  return isLinkInForce({ issuer, courseIds: link.courseIds }, account);
}

async function requireLink(
  db: Db,
  token: string,
): Promise<{ user: UserView | null; claimed: boolean; needsCode: boolean }> {
  const [link] = await db
    .select({ user: userColumns, claimed, needsCode: hasSecondFactor, stored: accountLinks })
    .from(accountLinks)
    .leftJoin(users, eq(users.id, accountLinks.userId))
    .where(and(eq(accountLinks.hash, hashOf(token)), gt(accountLinks.expiresAt, NOW)));
  if (link && !(await stillWorks(db, link.stored))) {
    throw new LabError(
      "not_found",
      "This link has stopped working, because your role or its sender's has changed. Ask for a new one.",
    );
  }
  if (link && (link.user || !(await hasAdministrator(db)))) return link;
  throw new LabError(
    "not_found",
    "This link has been used, has expired or is incomplete. Log in, or ask for a new one.",
  );
}
