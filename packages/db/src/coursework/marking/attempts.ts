import { LabError, type Since } from "@shellyard/protocol";
import { and, desc, eq, getTableColumns, lt } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { attempts } from "../../schema/assignments.ts";
import { workspaces } from "../../schema/workspaces.ts";
import type { Attempt } from "../attempts/attempts.ts";
import { startBefore } from "./starts.ts";

export interface AttemptAddress {
  courseId: string;
  assignmentId: string;
  attemptId: number;
}

export type AssignedAttempt = Attempt & { userId: string; exercise: string };

/** With `userId`, someone else's attempt is one that does not exist. */
export async function requireAttempt(
  db: Db,
  { courseId, assignmentId, attemptId }: AttemptAddress,
  userId?: string,
): Promise<AssignedAttempt> {
  const [row] = await db
    .select({ ...getTableColumns(attempts), userId: workspaces.userId, slug: workspaces.exercise })
    .from(attempts)
    .innerJoin(workspaces, eq(workspaces.id, attempts.workspaceId))
    .where(
      and(
        eq(attempts.id, attemptId),
        eq(workspaces.courseId, courseId),
        eq(workspaces.assignmentId, assignmentId),
        userId ? eq(workspaces.userId, userId) : undefined,
      ),
    );
  if (!row?.slug) throw new LabError("not_found", "This assignment has no such attempt.");
  const { slug, ...attempt } = row;
  return { ...attempt, exercise: slug };
}

/** What an attempt is compared with. Before the first comes the start, if that was kept. */
export async function earlierWork(
  db: Db,
  attempt: Pick<Attempt, "workspaceId" | "number">,
  since: Since,
): Promise<Pick<Attempt, "snapshotId" | "answer"> | undefined> {
  if (since === "previous") {
    const [previous] = await db
      .select({ snapshotId: attempts.snapshotId, answer: attempts.answer })
      .from(attempts)
      .where(
        and(eq(attempts.workspaceId, attempt.workspaceId), lt(attempts.number, attempt.number)),
      )
      .orderBy(desc(attempts.number))
      .limit(1);
    if (previous) return previous;
  }
  const start = await startBefore(db, attempt);
  return start && { snapshotId: start.snapshotId, answer: null };
}
