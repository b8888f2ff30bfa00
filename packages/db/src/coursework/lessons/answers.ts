import type { Answer, Tries } from "@shellyard/protocol";
import { and, desc, eq, lt, lte, max, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { only } from "../../postgres/rows.ts";
import { attempts } from "../../schema/assignments.ts";
import { collections } from "../../schema/exams.ts";
import { answerDrafts } from "../../schema/lessons.ts";
import { practices } from "../../schema/practice.ts";

/** Keeps an answer in place of the last one, unless that one is waiting to be collected. */
export function saveDraft(
  db: Db,
  workspaceId: string,
  question: string,
  answer: Answer,
): Promise<void> {
  return db.transaction(async (tx) => {
    const added = tx.insert(answerDrafts).values({ workspaceId, question, given: { answer } });
    const { id } = only(await added.returning({ id: answerDrafts.id }));
    const same = and(
      eq(answerDrafts.workspaceId, workspaceId),
      eq(answerDrafts.question, question),
    );
    const atDeadline = tx
      .select({ id: max(answerDrafts.id) })
      .from(answerDrafts)
      .innerJoin(collections, eq(collections.workspaceId, answerDrafts.workspaceId))
      .where(and(same, lte(answerDrafts.at, collections.at), eq(collections.done, false)));
    await tx
      .delete(answerDrafts)
      .where(
        and(same, lt(answerDrafts.id, id), sql`${answerDrafts.id} is distinct from ${atDeadline}`),
      );
  });
}

/** Each question's answer as it is now, or as it was at a deadline. */
export async function readDrafts(
  db: Db,
  workspaceId: string,
  asOf?: Date,
): Promise<Record<string, Answer>> {
  const rows = await db
    .selectDistinctOn([answerDrafts.question])
    .from(answerDrafts)
    .where(
      and(
        eq(answerDrafts.workspaceId, workspaceId),
        when(asOf, (at) => lte(answerDrafts.at, at)),
      ),
    )
    .orderBy(answerDrafts.question, desc(answerDrafts.id));
  return Object.fromEntries(rows.map(({ question, given }) => [question, given.answer]));
}

/** The answers that have been checked so far, or had been by a deadline. Starting over keeps them. */
export async function readTries(db: Db, workspaceId: string, asOf?: Date): Promise<Tries> {
  const [practice] = await db
    .select()
    .from(practices)
    .where(eq(practices.workspaceId, workspaceId));
  if (practice) return practice.answers;
  // Checks that were sent together may be marked out of order, and the last marked holds them all.
  const reached = sql`case when ${attempts.collected} then ${attempts.at}
    else max(${attempts.at}) over (order by ${attempts.number}) end`;
  const [latest] = await db
    .select({ answers: attempts.answers })
    .from(attempts)
    .where(
      and(
        eq(attempts.workspaceId, workspaceId),
        when(asOf, (at) => lte(attempts.at, at)),
      ),
    )
    .orderBy(desc(reached), desc(attempts.number))
    .limit(1);
  return latest?.answers ?? {};
}
