import type { PersonOrder, SectionFilter } from "@shellyard/protocol";
import { or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { contains } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { sectionMembers } from "../../schema/sections.ts";

// Unicode's order puts Åkerlund among the As, and "de la Peña" among the Ds.
const byName = sql`${users.name} collate "und-x-icu"`;

/** Where no surname is known, it is the last word before any comma: "Ann Lee, Jr." or "Lee, Ann". */
export const bySurname = sql`coalesce(
  ${users.surname}, substring(trim(split_part(${users.name}, ',', 1)) from '\\S*$')
) collate "und-x-icu"`;

const SORT_KEYS: Record<PersonOrder, SQL> = {
  login: sql`${users.login}`,
  name: sql`${byName}, ${users.login}`,
  surname: sql`${bySurname}, ${byName}, ${users.login}`,
};

export const orderOfPeople = (order: PersonOrder): SQL => SORT_KEYS[order];

/** Those who come after a login in some order. */
export function peopleAfter(login: string, order: PersonOrder): SQL {
  const keys = SORT_KEYS[order];
  if (order === "login") return sql`${keys} > ${login}`;
  return sql`(${keys}) > (select ${keys} from ${users} where ${users.login} = ${login})`;
}

export function peopleMatching(text: string): SQL | undefined {
  return or(contains(users.login, text), contains(users.name, text));
}

/** The condition by which every staff list is narrowed to a section, if one is asked for. */
export function inSection({ sectionId }: SectionFilter, userId: SQLWrapper): SQL | undefined {
  if (sectionId === undefined) return undefined;
  return sql`${userId} in (select user_id from ${sectionMembers} where section_id = ${sectionId})`;
}
