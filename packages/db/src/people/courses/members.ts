import type { CourseRole, MemberQuery, MemberView, Page } from "@shellyard/protocol";
import { and, desc, eq, isNull, ne, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { toPage, when } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { formerMembers, memberships } from "../../schema/courses.ts";
import { inSection, orderOfPeople, peopleAfter, peopleMatching } from "../accounts/people-lists.ts";
import { personColumns } from "../accounts/users.ts";

/** A user's role in a course. An administrator is an instructor in every one. */
export const roleColumn = sql<CourseRole | null>`
  case when ${users.isAdmin} then 'instructor' else ${memberships.role} end`;

export const memberColumns = { ...personColumns, role: memberships.role };

/** Adds a user to a course, with the identifiers that they had in it, or changes their role. */
export async function setMember(
  db: Db,
  courseId: string,
  userId: string,
  role: CourseRole,
): Promise<void> {
  const [former] = await db
    .delete(formerMembers)
    .where(and(eq(formerMembers.courseId, courseId), eq(formerMembers.userId, userId)))
    .returning();
  await db
    .insert(memberships)
    .values({ courseId, userId, role, lmsIds: former?.lmsIds })
    .onConflictDoUpdate({ target: [memberships.courseId, memberships.userId], set: { role } });
}

/** Their identifiers are kept, like their work, for when they come back. */
export async function removeMember(db: Db, courseId: string, userId: string): Promise<void> {
  const [removed] = await db
    .delete(memberships)
    .where(and(eq(memberships.courseId, courseId), eq(memberships.userId, userId)))
    .returning({ lmsIds: memberships.lmsIds });
  if (removed) await db.insert(formerMembers).values({ courseId, userId, ...removed });
}

/** The login of the present or past member whose address or user name this is in the course's rosters. */
export async function findByOtherLogin(
  db: Db,
  courseId: string,
  login: string,
): Promise<string | undefined> {
  for (const table of [memberships, formerMembers]) {
    const ids = table.lmsIds;
    const isTheirs = sql`${login} in (lower(${ids} ->> 'email'), lower(${ids} ->> 'username'))`;
    const [member] = await db
      .select({ login: users.login })
      .from(table)
      .innerJoin(users, eq(users.id, table.userId))
      .where(and(eq(table.courseId, courseId), isNull(users.chosenLogin), isTheirs))
      .orderBy(desc(eq(users.login, login)));
    if (member) return member.login;
  }
  return undefined;
}

export async function isStaffAnywhere(db: Db, userId: string): Promise<boolean> {
  const asStaff = and(eq(memberships.userId, userId), ne(memberships.role, "student"));
  return (await db.$count(memberships, asStaff)) > 0;
}

export async function listMembers(
  db: Db,
  courseId: string,
  query: MemberQuery,
): Promise<Page<MemberView>> {
  const rows = await db
    .select(memberColumns)
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(
      and(
        eq(memberships.courseId, courseId),
        when(query.role, (role) => eq(memberships.role, role)),
        inSection(query, users.id),
        when(query.q, peopleMatching),
        when(query.cursor, (login) => peopleAfter(login, query.sort)),
      ),
    )
    .orderBy(orderOfPeople(query.sort))
    .limit(query.limit + 1);
  return toPage(rows, query.limit, (member) => member.login);
}
