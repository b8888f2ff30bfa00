import type { LtiScore, Page, ScoreQuery, ScoreSelection, ScoreState } from "@shellyard/protocol";
import { and, asc, eq, inArray, isNull, lt, lte, not, or, type SQL, sql } from "drizzle-orm";
import { appendAudit } from "../audit/chain.ts";
import type { CourseAction } from "../audit/course-action.ts";
import { inSection, orderOfPeople } from "../people/accounts/people-lists.ts";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { when } from "../postgres/lists.ts";
import { users } from "../schema/accounts.ts";
import { assignments } from "../schema/assignments.ts";
import { ltiContexts, ltiLineItems, ltiMembers, ltiScores } from "../schema/lti.ts";
import { isReleasedTo } from "./comparing.ts";
import { marksPaused } from "./pause.ts";

export interface ClaimedScore {
  platformId: string;
  lineItemId: string;
  lineItemUrl: string;
  subject: string;
  version: number;
  mark: number | null;
  awaitsHand: boolean;
  workAt: Date | null;
  timestamp: Date;
}

const isReleased = isReleasedTo(ltiScores.userId);
const state = sql<ScoreState>`case when ${ltiScores.dueAt} is null then 'sent'
  when not ${isReleased} then 'held'
  when ${ltiScores.error} is null then 'waiting' else 'failed' end`;

/** Longer than sending a mark can last. */
const CLAIM_SECONDS = 120;

const keyColumns = { lineItemId: ltiScores.lineItemId, subject: ltiScores.subject };
const key = sql`(${ltiScores.lineItemId}, ${ltiScores.subject})`;

/** The marks of someone who has dropped stay here, unsent, for their return. */
const isEnrolled = sql`exists (select from ${ltiMembers} member
  where member.context_id = ${ltiLineItems.contextId} and member.subject = ${ltiScores.subject})`;

/**
 * Takes marks that are due. Each try has a timestamp at least a second after the last,
 * since Moodle compares whole seconds.
 */
export async function claimScores(db: Db, most: number): Promise<ClaimedScore[]> {
  const isFree = or(isNull(ltiScores.heldUntil), lte(ltiScores.heldUntil, NOW));
  const due = db.$with("due").as(
    db
      .select(keyColumns)
      .from(ltiScores)
      .innerJoin(ltiLineItems, eq(ltiLineItems.id, ltiScores.lineItemId))
      .innerJoin(assignments, eq(assignments.id, ltiLineItems.assignmentId))
      .where(and(lte(ltiScores.dueAt, NOW), isFree, isReleased, isEnrolled, not(marksPaused)))
      .orderBy(asc(ltiScores.dueAt))
      .limit(most)
      .for("update", { of: ltiScores, skipLocked: true }),
  );
  const { lineItemId, subject, version, mark, awaitsHand, workAt, triedAt } = ltiScores;
  return db
    .with(due)
    .update(ltiScores)
    .set({
      heldUntil: inSeconds(CLAIM_SECONDS),
      triedAt: sql`greatest(${NOW}, ${triedAt} + interval '1 second')`,
    })
    .from(ltiLineItems)
    .innerJoin(ltiContexts, eq(ltiContexts.id, ltiLineItems.contextId))
    .where(and(eq(ltiLineItems.id, lineItemId), sql`${key} in (select * from ${due})`))
    .returning({
      ...{ lineItemId, subject, version, mark, awaitsHand, workAt },
      platformId: ltiContexts.platformId,
      lineItemUrl: ltiLineItems.url,
      timestamp: sql<Date>`${triedAt}`.mapWith(triedAt),
    });
}

/** If the mark has changed meanwhile, the new one stays due. */
export async function recordSent(db: Db, claimed: ClaimedScore): Promise<void> {
  await db
    .update(ltiScores)
    .set({
      dueAt: sql`case when ${ltiScores.version} <> ${claimed.version} then ${ltiScores.dueAt} end`,
      sentAt: NOW,
      heldUntil: null,
      failures: 0,
      error: null,
    })
    .where(isStillClaimed(claimed));
}

/** No failure is final: the wait doubles from five seconds, up to an hour. */
export async function recordFailure(db: Db, claimed: ClaimedScore, error: string): Promise<void> {
  const wait = sql`least(3600, 5 * 2 ^ least(${ltiScores.failures}, 10))`;
  await db
    .update(ltiScores)
    .set({
      dueAt: inSeconds(wait),
      heldUntil: null,
      failures: sql`${ltiScores.failures} + 1`,
      error,
    })
    .where(isStillClaimed(claimed));
}

function isStillClaimed({ lineItemId, subject, timestamp }: ClaimedScore): SQL | undefined {
  return and(sql`${key} = (${lineItemId}::uuid, ${subject})`, eq(ltiScores.triedAt, timestamp));
}

/** For an LMS that has asked for a pause: no worker sends it marks until that time. */
export async function postponeScores(db: Db, platformId: string, seconds: number): Promise<void> {
  const until = inSeconds(seconds);
  const lineItems = db
    .select({ id: ltiLineItems.id })
    .from(ltiLineItems)
    .innerJoin(ltiContexts, eq(ltiContexts.id, ltiLineItems.contextId))
    .where(eq(ltiContexts.platformId, platformId));
  await db
    .update(ltiScores)
    .set({ dueAt: until })
    .where(and(inArray(ltiScores.lineItemId, lineItems), lt(ltiScores.dueAt, until)));
}

function selected(courseId: string, selection: ScoreSelection): SQL | undefined {
  return and(
    eq(assignments.courseId, courseId),
    isEnrolled,
    when(selection.state, (wanted) => eq(state, wanted)),
    inSection(selection, ltiScores.userId),
    when(selection.lineItemId, (id) => eq(ltiScores.lineItemId, id)),
    when(selection.studentId, (id) => eq(ltiScores.userId, id)),
  );
}

export async function listScores(
  db: Db,
  courseId: string,
  { cursor = 0, limit, ...selection }: ScoreQuery,
): Promise<Page<LtiScore>> {
  const { lineItemId, mark, awaitsHand, error, sentAt, dueAt } = ltiScores;
  const rows = await db
    .select({
      ...{ lineItemId, mark, awaitsHand, state, error, sentAt, dueAt },
      student: { id: users.id, login: users.login, name: users.name },
      assignment: assignments.title,
    })
    .from(ltiScores)
    .innerJoin(ltiLineItems, eq(ltiLineItems.id, lineItemId))
    .innerJoin(assignments, eq(assignments.id, ltiLineItems.assignmentId))
    .innerJoin(users, eq(users.id, ltiScores.userId))
    .where(selected(courseId, selection))
    .orderBy(asc(assignments.position), orderOfPeople("surname"), lineItemId, ltiScores.subject)
    .offset(cursor)
    .limit(limit + 1);
  const items = rows.slice(0, limit).map((row) => ({
    ...row,
    sentAt: row.sentAt?.toISOString() ?? null,
    dueAt: row.dueAt?.toISOString() ?? null,
  }));
  return { items, nextCursor: rows.length > limit ? String(cursor + limit) : null };
}

/** Makes marks due now, whether or not the LMS has them. Returns how many. */
export function sendAgain(db: Db, by: CourseAction, selection: ScoreSelection): Promise<number> {
  return db.transaction(async (tx) => {
    const chosen = tx
      .select(keyColumns)
      .from(ltiScores)
      .innerJoin(ltiLineItems, eq(ltiLineItems.id, ltiScores.lineItemId))
      .innerJoin(assignments, eq(assignments.id, ltiLineItems.assignmentId))
      .where(selected(by.courseId, selection));
    const { length } = await tx
      .update(ltiScores)
      .set({ dueAt: NOW, version: sql`${ltiScores.version} + 1`, failures: 0, error: null })
      .where(sql`${key} in ${chosen}`)
      .returning({ subject: ltiScores.subject });
    const reason = `Sent marks to the LMS again: ${length}.`;
    if (length > 0) await appendAudit(tx, { ...by, kind: "staff", rule: "lms-resent", reason });
    return length;
  });
}
