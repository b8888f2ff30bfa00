import { type SQL, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { readLabValue, writeLabValue } from "../../postgres/lab-values.ts";

const KEY = "second-factor";

export interface SecondFactorRule {
  requiredOfStaff: boolean;
}

// For queries on `users`. The table is named in full, since drizzle leaves its name out when there
// is no join.
export const hasSecondFactor: SQL<boolean> = sql`exists (select from second_factors held
  where held.user_id = users.id and held.confirmed_at is not null)`;

/** Only a password needs one: single sign-on and an LMS have their own. */
export const lacksRequiredFactor: SQL<boolean> = sql`(
  exists (select from lab_values where key = ${KEY} and value @> '{"requiredOfStaff": true}')
  and users.password_hash is not null
  and (users.is_admin or users.is_instructor
    or exists (select from memberships staff where staff.user_id = users.id and staff.role <> 'student'))
  and not ${hasSecondFactor})`;

export async function readSecondFactorRule(db: Db): Promise<SecondFactorRule> {
  return (
    ((await readLabValue(db, KEY)) as SecondFactorRule | undefined) ?? { requiredOfStaff: false }
  );
}

export function writeSecondFactorRule(db: Db, rule: SecondFactorRule): Promise<void> {
  return writeLabValue(db, KEY, rule);
}
