import { LabError, type LtiLink } from "@shellyard/protocol";
import { and, asc, eq, getTableColumns, inArray, lte, not, sql } from "drizzle-orm";
import { appendAudit } from "../audit/chain.ts";
import type { CourseAction } from "../audit/course-action.ts";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { courses } from "../schema/courses.ts";
import { ltiContexts, ltiLineItems, ltiMembers, ltiPlatforms } from "../schema/lti.ts";
import { marksPaused } from "./pause.ts";

export type LmsContext = typeof ltiContexts.$inferSelect;

/** A course as a launch describes it. */
export interface NamedContext {
  id: string;
  title: string;
  rosterUrl?: string;
  lineItemsUrl?: string;
}

const READ_EVERY_SECONDS = 3_600;
/** Also how long a worker has to finish a read, before another may take it. */
const READ_AGAIN_SECONDS = 600;

export async function findContext(
  db: Db,
  platformId: string,
  lmsId: string,
): Promise<(LmsContext & { archived: boolean }) | undefined> {
  const [context] = await db
    .select({ ...getTableColumns(ltiContexts), archived: courses.archived })
    .from(ltiContexts)
    .innerJoin(courses, eq(courses.id, ltiContexts.courseId))
    .where(and(eq(ltiContexts.platformId, platformId), eq(ltiContexts.lmsId, lmsId)));
  return context;
}

/** Call it in the transaction that makes the course, so that a second click makes no second one. */
export async function linkContext(
  tx: Db,
  by: CourseAction,
  platform: { id: string; name: string },
  { id: lmsId, title, rosterUrl, lineItemsUrl }: NamedContext,
): Promise<void> {
  const linked = await tx
    .insert(ltiContexts)
    .values({
      platformId: platform.id,
      courseId: by.courseId,
      lmsId,
      title,
      rosterUrl,
      lineItemsUrl,
    })
    .onConflictDoNothing()
    .returning({ id: ltiContexts.id });
  if (linked.length === 0)
    throw new LabError("conflict", "This course has just been set up. Reload.");
  const reason = `Linked the course to "${title}" in ${platform.name}.`;
  await appendAudit(tx, { ...by, kind: "staff", rule: "lms-linked", reason });
}

/** Takes what a launch says of its course. A service that is new is read at once. */
export async function updateContext(db: Db, known: LmsContext, named: NamedContext): Promise<void> {
  const { title, rosterUrl = known.rosterUrl, lineItemsUrl = known.lineItemsUrl } = named;
  const hasMoved = rosterUrl !== known.rosterUrl || lineItemsUrl !== known.lineItemsUrl;
  if (!hasMoved && title === known.title) return;
  await db
    .update(ltiContexts)
    .set({ title, rosterUrl, lineItemsUrl, ...(hasMoved && { readDueAt: NOW }) })
    .where(eq(ltiContexts.id, known.id));
}

/** People and their work stay. The LMS's next launch asks its instructor what to link. */
export function unlinkContext(db: Db, by: CourseAction, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    const [gone] = await tx
      .delete(ltiContexts)
      .where(and(eq(ltiContexts.id, id), eq(ltiContexts.courseId, by.courseId)))
      .returning();
    if (!gone) return;
    const reason = `Unlinked the course from "${gone.title}" in its LMS.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "lms-unlinked", reason });
  });
}

export async function listLinks(db: Db, courseId: string): Promise<LtiLink[]> {
  const { id, title, waiting, readAt, readError, readDueAt } = ltiContexts;
  const rows = await db
    .select({
      id,
      platform: ltiPlatforms.name,
      title,
      members: db.$count(ltiMembers, eq(ltiMembers.contextId, id)),
      waiting,
      lineItems: db.$count(ltiLineItems, eq(ltiLineItems.contextId, id)),
      readAt,
      readError,
      isDue: sql<boolean>`${readDueAt} <= ${NOW}`,
      marksPaused,
    })
    .from(ltiContexts)
    .innerJoin(ltiPlatforms, eq(ltiPlatforms.id, ltiContexts.platformId))
    .where(eq(ltiContexts.courseId, courseId))
    .orderBy(asc(title), asc(id));
  return rows.map((row) => ({ ...row, readAt: row.readAt?.toISOString() ?? null }));
}

/** Has a worker read the course's rosters and line items within some seconds. */
export async function askForRead(db: Db, courseId: string, seconds = 0): Promise<void> {
  await db
    .update(ltiContexts)
    .set({ readDueAt: sql`least(${ltiContexts.readDueAt}, ${inSeconds(seconds)})` })
    .where(eq(ltiContexts.courseId, courseId));
}

export async function claimRead(db: Db): Promise<LmsContext | undefined> {
  const due = db
    .select({ id: ltiContexts.id })
    .from(ltiContexts)
    .innerJoin(courses, eq(courses.id, ltiContexts.courseId))
    .where(and(lte(ltiContexts.readDueAt, NOW), not(courses.archived)))
    .orderBy(asc(ltiContexts.readDueAt))
    .limit(1)
    .for("no key update", { of: ltiContexts, skipLocked: true });
  const [context] = await db
    .update(ltiContexts)
    .set({ readDueAt: inSeconds(READ_AGAIN_SECONDS) })
    .where(eq(ltiContexts.id, sql`(${due})`))
    .returning();
  return context;
}

/** A read that had a fault is repeated sooner, and so is one that was asked for again meanwhile. */
export async function finishRead(
  db: Db,
  claimed: LmsContext,
  { faults, waiting }: { faults: string[]; waiting?: number },
): Promise<void> {
  const own = eq(ltiContexts.id, claimed.id);
  const roster = waiting !== undefined && { waiting, readAt: NOW };
  await db
    .update(ltiContexts)
    .set({ readError: faults.join(" ") || null, ...roster })
    .where(own);
  if (faults.length > 0) return;
  await db
    .update(ltiContexts)
    .set({ readDueAt: inSeconds(READ_EVERY_SECONDS) })
    .where(and(own, eq(ltiContexts.readDueAt, claimed.readDueAt)));
}

/** The course of the first of these contexts that has one. */
export async function courseOfFirst(
  db: Db,
  platformId: string,
  lmsIds: string[],
): Promise<string | undefined> {
  const known = await db
    .select()
    .from(ltiContexts)
    .where(and(eq(ltiContexts.platformId, platformId), inArray(ltiContexts.lmsId, lmsIds)));
  const courseOf = new Map(known.map(({ lmsId, courseId }) => [lmsId, courseId]));
  return lmsIds.map((lmsId) => courseOf.get(lmsId)).find(Boolean);
}
