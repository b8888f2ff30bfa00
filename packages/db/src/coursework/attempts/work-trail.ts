import { asc, eq } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { attempts, variants } from "../../schema/assignments.ts";
import { starts } from "../../schema/marking.ts";
import type { Attempt } from "./attempts.ts";

export interface WorkTrail {
  seed: string;
  versionId: string;
  /** Oldest first, as are the attempts. None if the student began before starts were kept. */
  starts: Pick<typeof starts.$inferSelect, "snapshotId" | "secrets">[];
  attempts: Pick<Attempt, "id" | "number" | "snapshotId" | "answer">[];
}

/** What one student was given at an exercise, and what they handed in. It holds their answers' keys. */
export async function readWorkTrail(db: Db, workspaceId: string): Promise<WorkTrail> {
  const { id, number, snapshotId, answer } = attempts;
  const [variant, begun, made] = await Promise.all([
    db
      .select({ seed: variants.seed, versionId: variants.versionId })
      .from(variants)
      .where(eq(variants.workspaceId, workspaceId)),
    db
      .select({ snapshotId: starts.snapshotId, secrets: starts.secrets })
      .from(starts)
      .where(eq(starts.workspaceId, workspaceId))
      .orderBy(asc(starts.afterAttempt)),
    db
      .select({ id, number, snapshotId, answer })
      .from(attempts)
      .where(eq(attempts.workspaceId, workspaceId))
      .orderBy(asc(number)),
  ]);
  return { ...only(variant), starts: begun, attempts: made };
}
