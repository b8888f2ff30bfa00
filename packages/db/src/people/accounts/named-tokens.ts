import {
  type IssuedToken,
  LabError,
  LIMITS,
  type NewToken,
  type TokenView,
} from "@shellyard/protocol";
import { and, asc, eq, isNotNull, type SQL } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { tokens, users } from "../../schema/accounts.ts";
import { hashOf, issueToken, unexpired } from "./tokens.ts";

const DAY_SECONDS = 24 * 60 * 60;

const namedBy = (userId: string): SQL | undefined =>
  and(eq(tokens.userId, userId), isNotNull(tokens.name), unexpired);

/** A user's named tokens that still work, oldest first. */
export async function listNamedTokens(db: Db, userId: string): Promise<TokenView[]> {
  const rows = await db.select().from(tokens).where(namedBy(userId)).orderBy(asc(tokens.createdAt));
  return rows.map(viewOf);
}

export function createNamedToken(
  db: Db,
  userId: string,
  { name, days }: NewToken,
): Promise<IssuedToken> {
  return db.transaction(async (tx) => {
    // Of two requests at once, the second waits here and then counts the first one's token.
    await tx.select().from(users).where(eq(users.id, userId)).for("no key update");
    const held = await listNamedTokens(tx, userId);
    if (held.some((each) => each.name.toLowerCase() === name.toLowerCase())) {
      throw new LabError("conflict", `You have a token named "${name}". Choose another name.`);
    }
    if (held.length >= LIMITS.namedTokens) {
      throw new LabError("conflict", `You have ${LIMITS.namedTokens} tokens. Revoke one first.`);
    }
    const token = await issueToken(tx, userId, days * DAY_SECONDS, name);
    const made = await tx
      .select()
      .from(tokens)
      .where(eq(tokens.hash, hashOf(token)));
    return { ...viewOf(only(made)), token };
  });
}

export async function revokeNamedToken(db: Db, userId: string, tokenId: string): Promise<void> {
  const revoked = await db
    .delete(tokens)
    .where(and(namedBy(userId), eq(tokens.id, tokenId)))
    .returning({ id: tokens.id });
  if (revoked.length === 0) {
    throw new LabError("not_found", "You have no such token. It has been revoked or has expired.");
  }
}

function viewOf(row: typeof tokens.$inferSelect): TokenView {
  return {
    id: row.id,
    name: row.name ?? "",
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
  };
}
