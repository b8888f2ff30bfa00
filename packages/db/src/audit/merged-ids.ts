// The audit cannot change, so its rows keep the id that an account had before it was merged.
import { eq, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Db } from "../postgres/connection.ts";
import { mergedAccounts } from "../schema/accounts.ts";
import { audit } from "../schema/audit.ts";

/**
 * The rows about a user, under any id that they have had. The ids are read first: given a subquery
 * in their place, Postgres walks a whole course's audit to find the newest of one student's rows.
 */
export async function isAbout(db: Db, userId: string | SQL): Promise<SQL> {
  const former = await db
    .select({ id: mergedAccounts.formerId })
    .from(mergedAccounts)
    .where(eq(mergedAccounts.userId, userId));
  return sql`${audit.studentId} in ${[userId, ...former.map(({ id }) => id)]}`;
}

/** The id that the account in a row has today. */
export function presentId(id: SQLWrapper): SQL {
  return sql`coalesce((select user_id from ${mergedAccounts} where former_id = ${id}), ${id})`;
}
