import { LabError, LIMITS, type LineComment, type LineCommentRequest } from "@shellyard/protocol";
import { and, asc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { attempts } from "../../schema/assignments.ts";
import { lineComments } from "../../schema/marking.ts";
import { type AttemptMarker, lockWork } from "./holds.ts";

/** Those on any of a student's attempts at one exercise, oldest first. */
export function listLineComments(db: Db, workspaceId: string): Promise<LineComment[]> {
  const { id, attemptId, path, line, text } = lineComments;
  return db
    .select({ id, attemptId, attempt: attempts.number, path, line, text })
    .from(lineComments)
    .innerJoin(attempts, eq(attempts.id, attemptId))
    .where(eq(attempts.workspaceId, workspaceId))
    .orderBy(asc(lineComments.at));
}

export function addLineComment(
  db: Db,
  by: AttemptMarker,
  given: LineCommentRequest,
): Promise<{ id: string }> {
  const { attemptId } = by;
  return db.transaction(async (tx) => {
    await lockWork(tx, by);
    const count = await tx.$count(lineComments, eq(lineComments.attemptId, attemptId));
    if (count >= LIMITS.lineComments) {
      const most = `An attempt can have ${LIMITS.lineComments} comments on its lines.`;
      throw new LabError("conflict", `${most} Delete one first.`);
    }
    const added = tx.insert(lineComments).values({ ...given, attemptId });
    return only(await added.returning({ id: lineComments.id }));
  });
}

/** Deleting one that is gone does nothing. */
export function deleteLineComment(db: Db, by: AttemptMarker, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockWork(tx, by);
    await tx
      .delete(lineComments)
      .where(and(eq(lineComments.id, id), eq(lineComments.attemptId, by.attemptId)));
  });
}
