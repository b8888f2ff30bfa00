import { and, asc, eq, gt, lte, or } from "drizzle-orm";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { only } from "../postgres/rows.ts";
import type { Session } from "../sandboxes/sessions/sessions.ts";
import { users } from "../schema/accounts.ts";
import { watches } from "../schema/live.ts";
import { recordStaffAction, type Staff } from "./staff-actions.ts";

/** How long a watch is shown without being renewed. */
export const WATCH_SECONDS = 30;

const expiresAt = inSeconds(WATCH_SECONDS);

/** Tells the student and the audit. Returns the watch's id. */
export function beginWatch(db: Db, staff: Staff, session: Session): Promise<string> {
  return db.transaction(async (tx) => {
    const watch = { sessionId: session.id, watcherId: staff.id, expiresAt };
    const { id } = only(await tx.insert(watches).values(watch).returning());
    await recordStaffAction(tx, staff, session, "watch");
    return id;
  });
}

/** False if the watch has gone, and so is no longer shown to the student. */
export async function renewWatch(db: Db, id: string): Promise<boolean> {
  const renewed = await db.update(watches).set({ expiresAt }).where(eq(watches.id, id)).returning();
  return renewed.length > 0;
}

/** Also clears away those that nobody ended. */
export async function endWatch(db: Db, id: string): Promise<void> {
  await db.delete(watches).where(or(eq(watches.id, id), lte(watches.expiresAt, NOW)));
}

export async function listWatchers(db: Db, sessionId: string): Promise<string[]> {
  const rows = await db
    .selectDistinct({ name: users.name })
    .from(watches)
    .innerJoin(users, eq(users.id, watches.watcherId))
    .where(and(eq(watches.sessionId, sessionId), gt(watches.expiresAt, NOW)))
    .orderBy(asc(users.name));
  return rows.map(({ name }) => name);
}
