import type { CourseRole } from "@shellyard/protocol";
import { and, eq, inArray, sql } from "drizzle-orm";
import { orderOfPeople } from "../../people/accounts/people-lists.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { formerMembers, memberships } from "../../schema/courses.ts";
import { sectionMembers, sections } from "../../schema/sections.ts";
import type { Section } from "./sections.ts";

interface Person {
  id: string;
  login: string;
  name: string;
  /** Null for someone who was removed. */
  role: CourseRole | null;
  sectionIds: Set<string>;
}

export interface Move {
  person: Person;
  joined: Section[];
  left: Section[];
}

/** A course's present and past members, by login. */
export async function listPeople(db: Db, courseId: string): Promise<Map<string, Person>> {
  const everyone = sql`(select user_id from ${memberships} where course_id = ${courseId}
    union all select user_id from ${formerMembers} where course_id = ${courseId})`;
  const theirs = db
    .select({ id: sections.id })
    .from(sectionMembers)
    .innerJoin(sections, eq(sections.id, sectionMembers.sectionId))
    .where(and(eq(sections.courseId, courseId), eq(sectionMembers.userId, users.id)));
  const rows = await db
    .select({
      id: users.id,
      login: users.login,
      name: users.name,
      role: memberships.role,
      sectionIds: sql<string[]>`to_json(array${theirs})`,
    })
    .from(users)
    .leftJoin(
      memberships,
      and(eq(memberships.courseId, courseId), eq(memberships.userId, users.id)),
    )
    .where(inArray(users.id, everyone))
    .orderBy(orderOfPeople("surname"));
  return new Map(rows.map((row) => [row.login, { ...row, sectionIds: new Set(row.sectionIds) }]));
}

/** The move that leaves a person in just the `wanted` sections, unless they are there already. */
export function moveOf(person: Person, wanted: Set<string>, all: Section[]): Move[] {
  const joined = all.filter(({ id }) => wanted.has(id) && !person.sectionIds.has(id));
  const left = all.filter(({ id }) => !wanted.has(id) && person.sectionIds.has(id));
  return joined.length + left.length > 0 ? [{ person, joined, left }] : [];
}
