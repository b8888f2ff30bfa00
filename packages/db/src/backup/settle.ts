import { notInArray } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { endOpenTurns } from "../sandboxes/sessions/interruptions.ts";
import { releaseLockedSession } from "../sandboxes/sessions/sessions.ts";
import { watches } from "../schema/live.ts";
import { sessions, workers } from "../schema/sessions.ts";

/**
 * Ends the sessions and turns that were under way when a backup was made. Their sandboxes and
 * workers are gone, and a waiting turn may since have been answered, so none is resumed.
 */
export function settleRestoredLab(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const live = await tx
      .select()
      .from(sessions)
      .where(notInArray(sessions.state, ["suspended", "ended"]))
      .for("no key update");
    for (const session of live) {
      await endOpenTurns(tx, { sessionId: session.id }, ["running", "queued"]);
      await releaseLockedSession(tx, session, "suspended", "The lab was restored from a backup.");
    }
    await tx.delete(watches);
    await tx.delete(workers);
  });
}
