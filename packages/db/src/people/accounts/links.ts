import { randomBytes } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import { mayMakeLink } from "@shellyard/rules";
import { and, eq, inArray, isNull, lte, not } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { accountLinks, users } from "../../schema/accounts.ts";
import { memberships } from "../../schema/courses.ts";
import { auditAccount } from "./audit.ts";
import { custodyColumns, isInCustody, readCustodian } from "./custody-facts.ts";
import { hasAdministrator } from "./lab-users.ts";
import { orderOfPeople } from "./people-lists.ts";
import { hashOf } from "./tokens.ts";
import { claimed } from "./users.ts";

const DAY_MS = 24 * 60 * 60 * 1_000;
const INVITATION_DAYS = 30;
const RESET_DAYS = 2;

/** A link that sets a password once. Only its hash is kept, so it can be read only now. */
export interface AccountLink {
  /** To follow the lab's address. The secret is in the fragment, which reaches no log. */
  path: string;
  expiresAt: Date;
}

export interface Invitation {
  login: string;
  name: string;
  /** Missing if the account is not in the instructor's custody. */
  link?: AccountLink;
}

/** An invitation, or a reset if the account is claimed. The command line has no `issuerId`. */
export function issueLink(db: Db, userId: string, issuerId: string | null): Promise<AccountLink> {
  return db.transaction(async (tx) => {
    const [user] = await tx.select({ claimed }).from(users).where(eq(users.id, userId));
    if (!user) throw new LabError("not_found", "There is no such user.");
    if (issuerId && !(await isInCustody(tx, userId, issuerId))) {
      throw new LabError(
        "forbidden",
        "This account is not this course's alone, so only an administrator can make a link for it.",
      );
    }
    const { link, row } = newLink(user.claimed ? RESET_DAYS : INVITATION_DAYS, userId);
    await store(tx, [row], issuerId);
    const reason = user.claimed ? "Made a password reset link." : "Made an invitation link.";
    await auditAccount(tx, userId, { actorId: issuerId, rule: "account-link", reason });
    return link;
  });
}

/** Invites every student who has no way in yet. Links that were sent before still work. */
export function inviteStudents(db: Db, by: CourseAction): Promise<Invitation[]> {
  return db.transaction(async (tx) => {
    const sender = await readCustodian(tx, by.actorId);
    const waiting = await tx
      .select({ ...custodyColumns, login: users.login, name: users.name })
      .from(memberships)
      .innerJoin(users, eq(users.id, memberships.userId))
      .where(
        and(eq(memberships.courseId, by.courseId), eq(memberships.role, "student"), not(claimed)),
      )
      .orderBy(orderOfPeople("surname"));
    const made = waiting.map(({ login, name, ...account }) => ({
      login,
      name,
      ...(mayMakeLink(sender, account) ? newLink(INVITATION_DAYS, account.id) : undefined),
    }));
    const rows = made.flatMap(({ row }) => row ?? []);
    if (rows.length > 0) {
      await store(tx, rows, by.actorId);
      const reason = `Made invitation links: ${rows.length}.`;
      await appendAudit(tx, { ...by, kind: "staff", rule: "invitations", reason });
    }
    return made.map(({ login, name, link }) => ({ login, name, link }));
  });
}

/** The link that makes the first administrator, in place of any earlier one, unless there is one. */
export function inviteFirstAdministrator(db: Db): Promise<AccountLink | undefined> {
  return db.transaction(async (tx) => {
    await tx.delete(accountLinks).where(isNull(accountLinks.userId));
    if (await hasAdministrator(tx)) return undefined;
    const { link, row } = newLink(RESET_DAYS, null);
    await store(tx, [row], null);
    return link;
  });
}

type LinkRow = typeof accountLinks.$inferInsert;

function newLink(days: number, userId: string | null): { link: AccountLink; row: LinkRow } {
  // Hexadecimal, since mail programs drop a dash or an underscore from the end of a link.
  const token = randomBytes(20).toString("hex");
  const expiresAt = new Date(Date.now() + days * DAY_MS);
  return {
    link: { path: `/welcome#${token}`, expiresAt },
    row: { hash: hashOf(token), userId, expiresAt },
  };
}

async function store(tx: Db, rows: LinkRow[], issuerId: string | null): Promise<void> {
  const issuer = issuerId === null ? null : await readCustodian(tx, issuerId);
  const courseIds = issuer && !issuer.isAdmin ? issuer.teaches : null;
  await tx.delete(accountLinks).where(lte(accountLinks.expiresAt, NOW));
  await tx.insert(accountLinks).values(rows.map((row) => ({ ...row, issuerId, courseIds })));
}

/** Call it before a sender is deleted, whose links would go with them. */
export async function keepInvitationsOf(tx: Db, issuerId: string): Promise<void> {
  const unclaimed = tx.select({ id: users.id }).from(users).where(not(claimed));
  await tx
    .update(accountLinks)
    .set({ issuerId: null })
    .where(and(eq(accountLinks.issuerId, issuerId), inArray(accountLinks.userId, unclaimed)));
}
