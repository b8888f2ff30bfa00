import { randomBytes } from "node:crypto";
import { and, eq, gt, isNull, lte } from "drizzle-orm";
import { hashOf } from "../people/accounts/tokens.ts";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { only } from "../postgres/rows.ts";
import { ltiLaunches } from "../schema/lti.ts";

/** Long enough for an instructor to leave and set an assignment before picking it. */
export const LAUNCH_SECONDS = 3_600;

type Launch = typeof ltiLaunches.$inferSelect;

/** The `secret` goes to the browser, and to nobody else. */
export async function beginLaunch(
  db: Db,
  platformId: string,
): Promise<{ id: string; nonce: string; secret: string }> {
  const [nonce, secret] = [randomBytes(20).toString("hex"), randomBytes(20).toString("hex")];
  const expiresAt = inSeconds(LAUNCH_SECONDS);
  const row = { platformId, nonce, browserHash: hashOf(secret), expiresAt };
  const { id } = only(await db.insert(ltiLaunches).values(row).returning());
  return { id, nonce, secret };
}

export async function findLaunch(db: Db, id: string): Promise<Launch | undefined> {
  const [launch] = await db
    .select()
    .from(ltiLaunches)
    .where(and(eq(ltiLaunches.id, id), gt(ltiLaunches.expiresAt, NOW)));
  return launch;
}

export function beganIn(launch: Launch, secret: string | undefined): boolean {
  return secret !== undefined && launch.browserHash === hashOf(secret);
}

/** Stores what the LMS has signed. False if it has signed for this launch before. */
export async function acceptMessage(db: Db, id: string, message: object): Promise<boolean> {
  const accepted = await db
    .update(ltiLaunches)
    .set({ message })
    .where(and(eq(ltiLaunches.id, id), isNull(ltiLaunches.message)))
    .returning({ id: ltiLaunches.id });
  return accepted.length > 0;
}

export async function replaceMessage(db: Db, id: string, message: object): Promise<void> {
  await db.update(ltiLaunches).set({ message }).where(eq(ltiLaunches.id, id));
}

export async function endLaunch(db: Db, id: string): Promise<void> {
  await db.delete(ltiLaunches).where(eq(ltiLaunches.id, id));
}

export async function removeExpiredLaunches(db: Db): Promise<void> {
  await db.delete(ltiLaunches).where(lte(ltiLaunches.expiresAt, NOW));
}
