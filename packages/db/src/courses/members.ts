import type { CourseRole, MemberQuery, MemberView, Page } from "@shellyard/protocol";
import { and, asc, eq, gt, ne, or, sql } from "drizzle-orm";
import { claimed } from "../accounts/users.ts";
import type { Db } from "../connection.ts";
import { contains, toPage, when } from "../lists.ts";
import { users } from "../schema/accounts.ts";
import { memberships } from "../schema/courses.ts";

/** A user's role in a course. An administrator is an instructor in every one. */
export const roleColumn = sql<CourseRole | null>`
  case when ${users.isAdmin} then 'instructor' else ${memberships.role} end`;

export const memberColumns = {
  id: users.id,
  login: users.login,
  name: users.name,
  role: memberships.role,
  claimed,
};

/** Adds a user to a course, or changes their role in it. */
export async function setMember(
  db: Db,
  courseId: string,
  userId: string,
  role: CourseRole,
): Promise<void> {
  await db
    .insert(memberships)
    .values({ courseId, userId, role })
    .onConflictDoUpdate({ target: [memberships.courseId, memberships.userId], set: { role } });
}

export async function removeMember(db: Db, courseId: string, userId: string): Promise<void> {
  await db
    .delete(memberships)
    .where(and(eq(memberships.courseId, courseId), eq(memberships.userId, userId)));
}

export async function isStaffAnywhere(db: Db, userId: string): Promise<boolean> {
  const asStaff = and(eq(memberships.userId, userId), ne(memberships.role, "student"));
  return (await db.$count(memberships, asStaff)) > 0;
}

/** A course's members, in order of login. */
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
        when(query.q, (text) => or(contains(users.login, text), contains(users.name, text))),
        when(query.cursor, (login) => gt(users.login, login)),
      ),
    )
    .orderBy(asc(users.login))
    .limit(query.limit + 1);
  return toPage(rows, query.limit, (member) => member.login);
}
