// Fills the outbox by comparing the marks that count with those in it, whatever has changed them.

import { type LmsScore, lmsScoreOf } from "@shellyard/rules";
import { and, type Column, eq, inArray, lte, not, type SQL, sql } from "drizzle-orm";
import { opensAtFor } from "../coursework/deadlines/student-due-times.ts";
import { rowMaker } from "../coursework/grades/gradebook.ts";
import { listGradedAssignments } from "../coursework/grades/graded-assignments.ts";
import { listGradesOnceReleased } from "../coursework/grades/grades.ts";
import { inSeconds, NOW } from "../postgres/clock.ts";
import type { Db } from "../postgres/connection.ts";
import { users } from "../schema/accounts.ts";
import { assignments } from "../schema/assignments.ts";
import { courses, memberships } from "../schema/courses.ts";
import { ltiContexts, ltiLineItems, ltiMembers, ltiScores, ltiStaleMarks } from "../schema/lti.ts";

const COMPARING_LOCK = 0x5e11_c03a;
const COMPARE_ALL_SECONDS = 120;
/** Few enough that a transaction is short, and its statement within Postgres's parameters. */
const STUDENTS_AT_ONCE = 100;
const ROWS_AT_ONCE = 1_000;

/** Whether a student may see an assignment's marks, and so whether the LMS may have them. */
export const isReleasedTo = (userId: Column): SQL<boolean> => sql<boolean>`(
  not ${assignments.resultsHeld} and coalesce(${opensAtFor(userId)} <= ${NOW}, false))`;

/** Compares the marks that may have changed, and now and then all, in case a cause was missed. */
export async function compareMarks(db: Db): Promise<void> {
  const inUse = db.select({ id: courses.id }).from(courses).where(not(courses.archived));
  const due = await db
    .update(ltiContexts)
    .set({ compareDueAt: inSeconds(COMPARE_ALL_SECONDS) })
    .where(and(lte(ltiContexts.compareDueAt, NOW), inArray(ltiContexts.courseId, inUse)))
    .returning({ courseId: ltiContexts.courseId, userId: sql<null>`null` });
  const stale = [...due, ...(await db.delete(ltiStaleMarks).returning())];

  for (const [courseId, rows] of Map.groupBy(stale, (row) => row.courseId)) {
    const named = rows.flatMap(({ userId }) => userId ?? []);
    const ids = await listStudents(db, courseId, named.length === rows.length ? named : undefined);
    for (const some of inGroups(ids, STUDENTS_AT_ONCE)) {
      await db.transaction((tx) => compare(tx, courseId, some));
    }
  }
}

async function listStudents(db: Db, courseId: string, among?: string[]): Promise<string[]> {
  const rows = await db
    .select({ id: memberships.userId })
    .from(memberships)
    .where(and(eq(memberships.courseId, courseId), eq(memberships.role, "student")));
  const wanted = among && new Set(among);
  return rows.map(({ id }) => id).filter((id) => !wanted || wanted.has(id));
}

async function compare(tx: Db, courseId: string, userIds: string[]): Promise<void> {
  // One at a time, or a worker that read the marks earlier could write them later.
  await tx.execute(sql`select pg_advisory_xact_lock(${COMPARING_LOCK}, hashtext(${courseId}))`);
  if ((await tx.$count(ltiContexts, eq(ltiContexts.courseId, courseId))) === 0) return;
  // Read before the cells, which leave out whatever is held by then.
  const grades = await listGradesOnceReleased(tx, { courseId, userIds });
  const graded = await listGradedAssignments(tx, courseId);
  const cells = await listCells(tx, courseId, userIds);

  const rowOf = rowMaker(graded, grades);
  const counted = grades.filter(({ weight, drawn }) => weight > 0 && drawn);
  const parts = Map.groupBy(counted, ({ userId, assignmentId }) => `${userId} ${assignmentId}`);
  const changed = [...Map.groupBy(cells, ({ student }) => student.id)].flatMap(([userId, own]) => {
    const totals = own[0] && rowOf(own[0].student).assignments;
    return own.flatMap(({ assignmentId, lineItemId, subject, stored }) => {
      const total = totals?.[graded.findIndex(({ id }) => id === assignmentId)]?.mark ?? null;
      const score = lmsScoreOf(total, parts.get(`${userId} ${assignmentId}`) ?? []);
      return isSame(score, stored) ? [] : { ...score, lineItemId, subject, userId };
    });
  });
  for (const rows of inGroups(changed, ROWS_AT_ONCE)) await putInOutbox(tx, rows);
}

/** Each student's place in each column whose marks are released, and what the outbox has for it. */
function listCells(tx: Db, courseId: string, userIds: string[]) {
  const { version, mark, awaitsHand, workAt } = ltiScores;
  return tx
    .select({
      student: { id: users.id, login: users.login, name: users.name },
      subject: ltiMembers.subject,
      lineItemId: ltiLineItems.id,
      assignmentId: assignments.id,
      stored: { version, mark, awaitsHand, workAt },
    })
    .from(ltiLineItems)
    .innerJoin(assignments, eq(assignments.id, ltiLineItems.assignmentId))
    .innerJoin(ltiMembers, eq(ltiMembers.contextId, ltiLineItems.contextId))
    .innerJoin(users, eq(users.id, ltiMembers.userId))
    .leftJoin(
      ltiScores,
      and(eq(ltiScores.lineItemId, ltiLineItems.id), eq(ltiScores.subject, ltiMembers.subject)),
    )
    .where(
      and(eq(assignments.courseId, courseId), isReleasedTo(users.id), inArray(users.id, userIds)),
    );
}

function isSame({ mark, awaitsHand, workAt }: LmsScore, stored: LmsScore | null): boolean {
  return (
    mark === (stored?.mark ?? null) &&
    awaitsHand === (stored?.awaitsHand ?? false) &&
    workAt?.getTime() === stored?.workAt?.getTime()
  );
}

async function putInOutbox(tx: Db, rows: (typeof ltiScores.$inferInsert)[]): Promise<void> {
  await tx
    .insert(ltiScores)
    .values(rows.map((row) => ({ ...row, dueAt: NOW })))
    .onConflictDoUpdate({
      target: [ltiScores.lineItemId, ltiScores.subject],
      set: {
        userId: sql`excluded.user_id`,
        mark: sql`excluded.mark`,
        awaitsHand: sql`excluded.awaits_hand`,
        workAt: sql`excluded.work_at`,
        version: sql`${ltiScores.version} + 1`,
        dueAt: NOW,
      },
    });
}

function inGroups<Item>(items: Item[], size: number): Item[][] {
  return [...Map.groupBy(items, (_item, place) => Math.floor(place / size)).values()];
}
