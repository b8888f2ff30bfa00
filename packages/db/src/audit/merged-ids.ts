// The audit cannot change, so its rows keep the id that an account had before it was merged.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { mergedAccounts } from "../schema/accounts.ts";
import { audit } from "../schema/audit.ts";

/** The rows about a user, under any id that they have had. */
export function isAbout(userId: string | SQL): SQL {
  return sql`${audit.studentId} = any(${userId}::uuid || array(
    select former_id from ${mergedAccounts} where user_id = ${userId}))`;
}

/** The id that the account in a row has today. */
export function presentId(id: SQLWrapper): SQL {
  return sql`coalesce((select user_id from ${mergedAccounts} where former_id = ${id}), ${id})`;
}
