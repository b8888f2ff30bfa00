import { LabError, type LinkUse, type LinkView, type UserView } from "@shellyard/protocol";
import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { accountLinks, users } from "../schema/accounts.ts";
import { auditAccount } from "./audit.ts";
import { inCustodyOf } from "./custody.ts";
import { hasAdministrator, lockAdministrators } from "./lab-users.ts";
import { hashPassword } from "./passwords.ts";
import { hashOf } from "./tokens.ts";
import { claimed, insertUser, replaceCredentials, userColumns } from "./users.ts";

/** What a link is for, without using it up: mail scanners open every link that they see. */
export async function describeLink(db: Db, token: string): Promise<LinkView> {
  const { user, claimed } = await requireLink(db, token);
  if (!user) return { purpose: "first-administrator", login: null, name: null };
  const name = isNameless(user) ? null : user.name;
  return { purpose: claimed ? "reset" : "invitation", login: user.login, name };
}

/** Sets the password, and leaves it the only way into the account. */
export async function redeemLink(db: Db, given: LinkUse): Promise<UserView> {
  const { user: holder } = await requireLink(db, given.token);
  const passwordHash = await hashPassword(given.password);
  return db.transaction(async (tx) => {
    // Of two uses at once, the second waits here and then finds no link.
    if (!holder) await lockAdministrators(tx);
    else await tx.select().from(users).where(eq(users.id, holder.id)).for("no key update");
    const { user, claimed } = await requireLink(tx, given.token);
    if (!user) return makeFirstAdministrator(tx, given, passwordHash);

    await replaceCredentials(tx, user.id, { passwordHash, identity: null });
    const name = (isNameless(user) && given.name) || user.name;
    await tx.update(users).set({ name }).where(eq(users.id, user.id));
    const reason = claimed ? "A password reset link was used." : "An invitation was accepted.";
    await auditAccount(tx, user.id, { actorId: user.id, rule: "account-link-used", reason });
    return { ...user, name };
  });
}

/** A roster with no names gives each student their login for one. */
const isNameless = (user: UserView): boolean => user.name === user.login;

async function makeFirstAdministrator(
  tx: Db,
  { login, name }: LinkUse,
  passwordHash: string,
): Promise<UserView> {
  if (!login) throw new LabError("invalid", "Choose a login for the administrator.");
  await tx.delete(accountLinks).where(isNull(accountLinks.userId));
  return insertUser(tx, { login, name: name ?? login, passwordHash, isAdmin: true });
}

/** Custody is checked again, since the account may have gained a role since the link was made. */
async function requireLink(
  db: Db,
  token: string,
): Promise<{ user: UserView | null; claimed: boolean }> {
  const [link] = await db
    .select({ user: userColumns, claimed })
    .from(accountLinks)
    .leftJoin(users, eq(users.id, accountLinks.userId))
    .where(
      and(
        eq(accountLinks.hash, hashOf(token)),
        gt(accountLinks.expiresAt, sql`now()`),
        or(isNull(accountLinks.issuerId), inCustodyOf(accountLinks.issuerId)),
      ),
    );
  if (link && (link.user || !(await hasAdministrator(db)))) return link;
  throw new LabError(
    "not_found",
    "This link has been used, has expired or is incomplete. Log in, or ask for a new one.",
  );
}
