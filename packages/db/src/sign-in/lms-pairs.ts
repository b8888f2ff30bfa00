// A class that is imported from a file and then comes from its LMS is listed twice, since an address
// in an LMS proves nothing. An instructor can vouch for all the pairs at once.

import { LabError, LIMITS, type LmsPair } from "@shellyard/protocol";
import { mayMakeLink } from "@shellyard/rules";
import { and, asc, eq, inArray, isNull, not, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { custodyColumns, readCustodian } from "../people/accounts/custody-facts.ts";
import { claimed } from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { when } from "../postgres/lists.ts";
import { users } from "../schema/accounts.ts";
import { mergeAccounts } from "./merging/accounts.ts";

interface Instructor {
  courseId: string;
  actorId: string;
}

const made = alias(users, "made");

/**
 * The pairs that an instructor can vouch for. The listed account is one whose invitation they could
 * hand over themselves. It is unused and only a student's, so a wrong pair gives away no work or power.
 */
export async function listLmsPairs(db: Db, by: Instructor, among?: string[]): Promise<LmsPair[]> {
  const isStudentHere = (id: SQL): SQL => sql`exists (select from memberships own
    where own.user_id = ${id} and own.course_id = ${by.courseId} and own.role = 'student')`;
  const instructor = await readCustodian(db, by.actorId);
  const pairs = await db
    .select({
      account: custodyColumns,
      fromLms: { id: made.id, name: made.name },
      listed: { login: users.login, name: users.name },
      isContested: sql<boolean>`exists (select from users rival
        where rival.set_aside_for = ${users.id} and rival.id <> ${made.id})`,
    })
    .from(made)
    .innerJoin(users, eq(users.id, made.setAsideFor))
    .where(
      and(
        when(among, (ids) => inArray(made.id, ids)),
        sql`exists (select from identities where user_id = ${made.id} and kind = 'lms')`,
        isStudentHere(sql`${made.id}`),
        isStudentHere(sql`${users.id}`),
        not(claimed),
        not(users.isAdmin),
        not(users.isInstructor),
        isNull(users.chosenLogin),
        sql`not exists (select from memberships where user_id = ${users.id} and role <> 'student')`,
      ),
    )
    .orderBy(asc(users.login), asc(made.id));
  return pairs
    .flatMap(({ account, ...pair }) => (mayMakeLink(instructor, account) ? pair : []))
    .slice(0, LIMITS.lmsPairsAtOnce);
}

/** Merges those of some accounts from an LMS that are still in a pair, and returns how many. */
export async function confirmLmsPairs(db: Db, by: Instructor, ids: string[]): Promise<number> {
  const pairs = await listLmsPairs(db, by, ids);
  for (const [login, rivals] of Map.groupBy(pairs, ({ listed }) => listed.login)) {
    if (rivals.length > 1) throw new LabError("invalid", `Only one of these can be ${login}.`);
  }
  let count = 0;
  for (const { fromLms } of pairs) {
    if (await db.transaction((tx) => confirmPair(tx, by, fromLms.id))) count += 1;
  }
  return count;
}

async function confirmPair(tx: Db, by: Instructor, earlierId: string): Promise<boolean> {
  const [listed] = await tx
    .select({ id: users.id })
    .from(users)
    .where(
      inArray(
        users.id,
        tx.select({ id: made.setAsideFor }).from(made).where(eq(made.id, earlierId)),
      ),
    )
    .for("no key update");
  // Asked again under the lock, since the invitation may have been accepted meanwhile.
  if (!listed || (await listLmsPairs(tx, by, [earlierId])).length === 0) return false;
  await mergeAccounts(tx, { earlierId, listedId: listed.id }, by.actorId);
  return true;
}
