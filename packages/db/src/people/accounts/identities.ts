// An identity is an issuer and its subject. It opens one account, which may have several.
import { and, asc, eq, type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { identities, users } from "../../schema/accounts.ts";

export type IdentityKind = (typeof identities.$inferSelect)["kind"];

export interface IdentityKey {
  issuer: string;
  subject: string;
}

/**
 * For a query on `users`. The table is named in full, since drizzle leaves its name out when there
 * is no join.
 */
export function hasIdentity(kind?: IdentityKind): SQL<boolean> {
  const ofKind = kind ? sql`and held.kind = ${kind}` : undefined;
  return sql`exists (select from identities held where held.user_id = users.id ${ofKind})`;
}

export function isIdentity({ issuer, subject }: IdentityKey): SQL | undefined {
  return and(eq(identities.issuer, issuer), eq(identities.subject, subject));
}

/** Held by whoever looks for an identity's account and then gives it one. */
export async function lockIdentity(tx: Db, { issuer, subject }: IdentityKey): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${issuer}), hashtext(${subject}))`);
}

export async function findHolder(
  db: Db,
  key: IdentityKey,
): Promise<(typeof users.$inferSelect & { keptApart: boolean }) | undefined> {
  const [found] = await db
    .select({ account: users, keptApart: identities.keptApart })
    .from(identities)
    .innerJoin(users, eq(users.id, identities.userId))
    .where(isIdentity(key));
  return found && { ...found.account, keptApart: found.keptApart };
}

export function listIdentities(
  db: Db,
  userId: string,
): Promise<(IdentityKey & { kind: IdentityKind })[]> {
  return db
    .select({ kind: identities.kind, issuer: identities.issuer, subject: identities.subject })
    .from(identities)
    .where(eq(identities.userId, userId))
    .orderBy(asc(identities.createdAt));
}

export async function addIdentity(
  tx: Db,
  userId: string,
  kind: IdentityKind,
  { issuer, subject }: IdentityKey,
): Promise<void> {
  await tx.insert(identities).values({ userId, kind, issuer, subject });
}

/** Those of one kind, or all. */
export async function removeIdentities(tx: Db, userId: string, kind?: IdentityKind): Promise<void> {
  const ofKind = when(kind, (one) => eq(identities.kind, one));
  await tx.delete(identities).where(and(eq(identities.userId, userId), ofKind));
}
