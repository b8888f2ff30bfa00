import { randomBytes } from "node:crypto";
import { LabError } from "@shellyard/protocol";
import { and, eq, isNull, ne } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { lockWorkspaceOf } from "../../sandboxes/sessions/sessions.ts";
import { variants } from "../../schema/assignments.ts";
import { answerDrafts } from "../../schema/lessons.ts";
import { practices } from "../../schema/practice.ts";
import { sessions } from "../../schema/sessions.ts";
import { changes, workspaces } from "../../schema/workspaces.ts";
import type { StoredVariant } from "../attempts/variants.ts";
import type { ExerciseVersion } from "../exercises/versions.ts";

interface Practiser {
  userId: string;
  courseId: string;
  exercise: string;
}

/** Whether a student has begun to practise an exercise, and the session that is live on it. */
export async function findPractice(
  db: Db,
  { userId, courseId, exercise }: Practiser,
): Promise<{ begun: boolean; sessionId: string | null }> {
  const [found] = await db
    .select({ practice: practices.workspaceId, sessionId: sessions.id })
    .from(workspaces)
    .leftJoin(practices, eq(practices.workspaceId, workspaces.id))
    .leftJoin(sessions, and(eq(sessions.workspaceId, workspaces.id), ne(sessions.state, "ended")))
    .where(
      and(
        eq(workspaces.userId, userId),
        eq(workspaces.courseId, courseId),
        isNull(workspaces.assignmentId),
        eq(workspaces.exercise, exercise),
      ),
    );
  return { begun: Boolean(found?.practice), sessionId: found?.sessionId ?? null };
}

/**
 * Puts a new variant in place of the last, with none of its files, answers or hints. The caller has
 * ended the session that was live on it.
 */
export function beginPractice(
  db: Db,
  owner: Practiser,
  version: ExerciseVersion,
  rulesOf: (seed: string) => Pick<StoredVariant, "guardrails" | "tutorMode">,
): Promise<void> {
  return db.transaction(async (tx) => {
    const workspaceId = await lockWorkspaceOf(tx, owner);
    if ((await findPractice(tx, owner)).sessionId) {
      throw new LabError("unavailable", "Your last practice is still open. Try again in a moment.");
    }
    await tx.update(workspaces).set({ snapshotId: null }).where(eq(workspaces.id, workspaceId));
    for (const table of [changes, answerDrafts, variants]) {
      await tx.delete(table).where(eq(table.workspaceId, workspaceId));
    }
    const seed = randomBytes(16).toString("hex");
    const { guardrails, tutorMode } = rulesOf(seed);
    await tx
      .insert(variants)
      .values({ workspaceId, versionId: version.id, seed, guardrails, tutorMode });
    await tx
      .insert(practices)
      .values({ workspaceId })
      .onConflictDoUpdate({
        target: practices.workspaceId,
        set: { checks: 0, result: null, answers: {}, solved: false },
      });
  });
}
