import { and, eq, sql } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { Db } from "../../postgres/connection.ts";
import { append } from "../../sandboxes/sessions/log.ts";
import { collections } from "../../schema/exams.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { type GradedWork, markedResultOf, storeAttempt } from "../attempts/attempts.ts";
import { type Collection, stillWaiting } from "./waiting.ts";
import { mayGoByScore, sameAttempt } from "./work.ts";

/**
 * Closes a collection, and keeps any work as an attempt made at the deadline. Of workers that marked
 * the same work, only the first records it. Returns the id of a session that was told.
 */
export function finishCollection(
  db: Db,
  collection: Collection,
  work?: Omit<GradedWork, "at">,
): Promise<string | undefined> {
  const { workspaceId, at } = collection;
  return db.transaction(async (tx) => {
    // The session first, as every writer locks it. That also holds off the pruning of its files.
    const [session] = await tx
      .select({ id: sessions.id })
      .from(sessions)
      .where(and(eq(sessions.workspaceId, workspaceId), sql`${sessions.state} <> 'ended'`))
      .for("no key update");
    const closed = await tx
      .update(collections)
      .set({ done: true, live: null })
      .where(stillWaiting(collection))
      .returning();
    if (closed.length === 0 || !work) return;
    const same = await sameAttempt(tx, collection, work);
    if (same && same.score >= work.result.score && (await mayGoByScore(tx, collection))) return;

    const attempt = await storeAttempt(tx, workspaceId, { ...work, at, collected: true });
    const { number } = attempt;
    if (session) {
      const data = { ...(await markedResultOf(tx, attempt)), attempt: number };
      await append(tx, { sessionId: session.id }, { type: "check.result", data });
    }
    // It names no score, since students can export the rows about them before results are released.
    const what = `as it stood at ${at.toISOString()}, and kept as attempt ${number}`;
    await auditCollection(tx, collection, "collected", `was collected ${what}.`);
    return session?.id;
  });
}

/** Tells staff that some work could not be marked yet. */
export function recordCollectionFault(db: Db, collection: Collection, why: string): Promise<void> {
  const outcome = `is kept, but could not be marked yet, and will be tried again. ${why}`;
  return db.transaction((tx) => auditCollection(tx, collection, "collection-delayed", outcome));
}

async function auditCollection(
  tx: Db,
  { workspaceId }: Collection,
  rule: string,
  outcome: string,
): Promise<void> {
  const [owner] = await tx.select().from(workspaces).where(eq(workspaces.id, workspaceId));
  if (!owner) return;
  const { courseId, assignmentId, userId: studentId, exercise } = owner;
  const reason = `The work on "${exercise}" ${outcome}`;
  await appendAudit(tx, { courseId, assignmentId, studentId, kind: "work", rule, reason });
}
