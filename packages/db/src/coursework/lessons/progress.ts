import type { Answer, ProgressRequest } from "@shellyard/protocol";
import { eq, sql } from "drizzle-orm";
import { NOW } from "../../postgres/clock.ts";
import type { Db } from "../../postgres/connection.ts";
import { variants } from "../../schema/assignments.ts";
import { readDrafts } from "./answers.ts";

/** Keeps a student's place in a page, and when they first finished it. */
export async function saveProgress(
  db: Db,
  workspaceId: string,
  { section, read }: ProgressRequest,
): Promise<void> {
  if (section === undefined && read === undefined) return;
  const readAt = read ? sql`coalesce(${variants.readAt}, ${NOW})` : null;
  await db
    .update(variants)
    .set({ section, ...(read !== undefined && { readAt }) })
    .where(eq(variants.workspaceId, workspaceId));
}

/** What a student's export has of a page, beside their attempts. */
export async function readLessonRecord(
  db: Db,
  workspaceId: string,
): Promise<{ section?: string | null; readAt?: Date | null; drafts: Record<string, Answer> }> {
  const [progress] = await db
    .select({ section: variants.section, readAt: variants.readAt })
    .from(variants)
    .where(eq(variants.workspaceId, workspaceId));
  return { ...progress, drafts: await readDrafts(db, workspaceId) };
}
