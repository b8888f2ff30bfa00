import { hash, randomBytes } from "node:crypto";
import type { UserView } from "@shellyard/protocol";
import { and, eq, gt, not, sql } from "drizzle-orm";
import { inSeconds, NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { given, prepared } from "../../postgres/prepared.ts";
import { tokens, users } from "../../schema/accounts.ts";
import { lacksRequiredFactor } from "./second-factor-rule.ts";
import { userColumns } from "./users.ts";

export const unexpired = gt(tokens.expiresAt, NOW);

/** A named token's use is noted once a minute, so that a busy script's reads stay reads. */
const useIsNews = sql<boolean>`${tokens.name} is not null
  and coalesce(${tokens.lastUsedAt} < ${inSeconds(-60)}, true)`;

// A token is 256 random bits, so unlike a password it needs no slow hash.
export const hashOf = (token: string): string => hash("sha256", token);

/** Makes a token that lasts for some seconds. This is the only time that it can be read. */
export async function issueToken(
  db: Db,
  userId: string,
  seconds: number,
  name?: string,
): Promise<string> {
  const token = `sy_${randomBytes(32).toString("base64url")}`;
  const expiresAt = inSeconds(seconds);
  await db.delete(tokens).where(and(eq(tokens.userId, userId), not(unexpired)));
  await db.insert(tokens).values({ userId, name, hash: hashOf(token), expiresAt });
  return token;
}

const holderOf = prepared((db) =>
  db
    .select({ tokenId: tokens.id, user: userColumns, useIsNews, lacksRequiredFactor })
    .from(tokens)
    .innerJoin(users, eq(users.id, tokens.userId))
    .where(and(eq(tokens.hash, given("hash")), unexpired)),
);

export async function findTokenHolder(
  db: Db,
  token: string,
): Promise<{ tokenId: string; user: UserView; lacksRequiredFactor: boolean } | undefined> {
  const [found] = await holderOf(db, { hash: hashOf(token) });
  if (!found) return undefined;
  const { useIsNews: isNews, ...holder } = found;
  if (isNews) {
    await db.update(tokens).set({ lastUsedAt: NOW }).where(eq(tokens.id, holder.tokenId));
  }
  return holder;
}

export async function revokeToken(db: Db, tokenId: string): Promise<void> {
  await db.delete(tokens).where(eq(tokens.id, tokenId));
}

export async function revokeTokensOf(db: Db, userId: string): Promise<void> {
  await db.delete(tokens).where(eq(tokens.userId, userId));
}
