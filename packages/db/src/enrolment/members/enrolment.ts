import {
  type CourseRole,
  LabError,
  LIMITS,
  type MemberView,
  type NewMember,
} from "@shellyard/protocol";
import { higherRole, requireProofForStaff } from "@shellyard/rules";
import { and, eq, ne } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { endClosedSessions } from "../../coursework/assignments/still-open.ts";
import { provideAccount } from "../../people/accounts/set-aside.ts";
import { normalLogin } from "../../people/accounts/users.ts";
import { endSessions } from "../../people/courses/end-sessions.ts";
import {
  findByOtherLogin,
  memberColumns,
  removeMember,
  setMember,
} from "../../people/courses/members.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { courses, memberships } from "../../schema/courses.ts";

/**
 * Locks a course's membership, so that a count of its members stays true until the transaction
 * ends.
 */
export async function lockMembership(tx: Db, courseId: string): Promise<void> {
  await tx
    .select({ id: courses.id })
    .from(courses)
    .where(eq(courses.id, courseId))
    .for("no key update");
}

export async function requireRoom(tx: Db, courseId: string, arriving: number): Promise<void> {
  const present = await tx.$count(memberships, eq(memberships.courseId, courseId));
  if (present + arriving <= LIMITS.courseMembers) return;
  const most = LIMITS.courseMembers.toLocaleString("en");
  throw new LabError("conflict", `A course holds at most ${most} people.`);
}

export async function findMember(
  db: Db,
  courseId: string,
  userId: string,
): Promise<MemberView | undefined> {
  const [member] = await db
    .select(memberColumns)
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.courseId, courseId), eq(memberships.userId, userId)));
  return member;
}

export async function requireMember(db: Db, courseId: string, userId: string): Promise<MemberView> {
  const member = await findMember(db, courseId, userId);
  if (!member) throw new LabError("not_found", "There is no such person in this course.");
  return member;
}

/** Adds the person whom a login names to a course. Their account, if they have one, is unchanged. */
export function addMember(db: Db, by: CourseAction, given: NewMember): Promise<MemberView> {
  const { courseId } = by;
  const login = normalLogin(given.login);
  return db.transaction(async (tx) => {
    await lockMembership(tx, courseId);
    const knownAs = (await findByOtherLogin(tx, courseId, login)) ?? login;
    const id = await provideAccount(tx, {
      login: knownAs,
      name: given.name ?? login,
      homeCourseId: courseId,
    });
    if (await findMember(tx, courseId, id)) {
      const as = knownAs === login ? "" : `, as ${knownAs}`;
      throw new LabError("conflict", `${login} is in this course already${as}.`);
    }
    await requireRoom(tx, courseId, 1);
    await setMember(tx, courseId, id, given.role);
    const member = await requireMember(tx, courseId, id);
    if (given.role !== "student") requireProofForStaff(member);
    const reason = `Added as ${given.role}.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "member-added", studentId: id, reason });
    return member;
  });
}

export function changeRole(
  db: Db,
  by: CourseAction,
  userId: string,
  role: CourseRole,
): Promise<MemberView> {
  return db.transaction(async (tx) => {
    await lockMembership(tx, by.courseId);
    const member = await requireMember(tx, by.courseId, userId);
    if (member.role === role) return member;
    if (higherRole(role, member.role) === role) requireProofForStaff(member);
    await requireSuccessor(tx, by.courseId, member);
    await setMember(tx, by.courseId, userId, role);
    if (role === "student") await endClosedSessions(tx, by.courseId, userId);
    const reason = `Role: ${member.role} became ${role}.`;
    await appendAudit(tx, { ...by, kind: "staff", rule: "member-role", studentId: userId, reason });
    return { ...member, role };
  });
}

/** Removes someone, if they are there, and returns the sessions that this stopped. Work is kept. */
export async function expelMember(db: Db, by: CourseAction, userId: string): Promise<string[]> {
  await db.transaction(async (tx) => {
    await lockMembership(tx, by.courseId);
    const member = await findMember(tx, by.courseId, userId);
    if (!member) return;
    await requireSuccessor(tx, by.courseId, member);
    await recordRemoval(tx, by, userId);
  });
  return endSessions(db, by.courseId, [userId]);
}

export async function recordRemoval(tx: Db, by: CourseAction, userId: string): Promise<void> {
  await removeMember(tx, by.courseId, userId);
  const reason = "Removed from the course.";
  await appendAudit(tx, {
    ...by,
    kind: "staff",
    rule: "member-removed",
    studentId: userId,
    reason,
  });
}

/** Whether the course would still have an instructor without this member in their role. */
export async function hasSuccessor(
  tx: Db,
  courseId: string,
  leaving: MemberView,
): Promise<boolean> {
  const others = and(
    eq(memberships.courseId, courseId),
    eq(memberships.role, "instructor"),
    ne(memberships.userId, leaving.id),
  );
  return leaving.role !== "instructor" || (await tx.$count(memberships, others)) > 0;
}

async function requireSuccessor(tx: Db, courseId: string, leaving: MemberView): Promise<void> {
  if (await hasSuccessor(tx, courseId, leaving)) return;
  throw new LabError("conflict", "A course needs an instructor. Add another one first.");
}
