import { LabError, type Registration, type UserView } from "@shellyard/protocol";
import { and, eq, not } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import type { CourseAction } from "../../audit/course-action.ts";
import { hashPassword } from "../../people/accounts/passwords.ts";
import { readableSecret } from "../../people/accounts/readable-secret.ts";
import { findUser, insertUser, normalLogin } from "../../people/accounts/users.ts";
import { findByOtherLogin, setMember } from "../../people/courses/members.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { courses } from "../../schema/courses.ts";
import { findMember, lockMembership, requireRoom } from "./enrolment.ts";

/** Some 59 bits, which nobody can guess over a network. So no limit need slow a class down. */
const CODE_GROUPS = 3;

export async function readJoinCode(db: Db, courseId: string): Promise<string | null> {
  return only(await db.select().from(courses).where(eq(courses.id, courseId))).joinCode;
}

/** Gives the course a new code, or none. The old one stops working either way. */
export function replaceJoinCode(db: Db, by: CourseAction, open: boolean): Promise<string | null> {
  const joinCode = open ? readableSecret(CODE_GROUPS).toUpperCase() : null;
  return db.transaction(async (tx) => {
    await tx.update(courses).set({ joinCode }).where(eq(courses.id, by.courseId));
    const reason = open ? "Made a new join code." : "Turned the join code off.";
    await appendAudit(tx, { ...by, kind: "staff", rule: "join-code", reason });
    return joinCode;
  });
}

/** The course that a code opens, however it was typed. */
export async function courseOfCode(db: Db, typed: string): Promise<{ id: string; title: string }> {
  const groups =
    typed
      .toUpperCase()
      .replace(/[^A-Z\d]/g, "")
      .match(/.{1,4}/g) ?? [];
  const [course] = await db
    .select({ id: courses.id, title: courses.title })
    .from(courses)
    .where(and(eq(courses.joinCode, groups.join("-")), not(courses.archived)));
  if (course) return course;
  throw new LabError("not_found", "No course has that code. Check it, or ask your instructor.");
}

/** Makes a user a student of the code's course, unless they have a role in it. Returns its id. */
export async function joinCourse(db: Db, userId: string, code: string): Promise<string> {
  const { id } = await courseOfCode(db, code);
  await db.transaction((tx) => enrol(tx, id, userId));
  return id;
}

/** Makes an account and joins. A code proves nothing about who holds it, so it claims no account. */
export async function register(
  db: Db,
  { code, password, name, ...given }: Registration,
): Promise<UserView> {
  const { id } = await courseOfCode(db, code);
  const login = normalLogin(given.login);
  if ((await findUser(db, login)) || (await findByOtherLogin(db, id, login))) {
    throw new LabError(
      "conflict",
      "That login has an account. Log in, or use the invitation link from your instructor.",
    );
  }
  const passwordHash = await hashPassword(password);
  return db.transaction(async (tx) => {
    await lockMembership(tx, id);
    const account = { login, chosenLogin: login, name, passwordHash, homeCourseId: id };
    const user = await insertUser(tx, account);
    await enrol(tx, id, user.id);
    return user;
  });
}

async function enrol(tx: Db, courseId: string, userId: string): Promise<void> {
  await lockMembership(tx, courseId);
  if (await findMember(tx, courseId, userId)) return;
  await requireRoom(tx, courseId, 1);
  await setMember(tx, courseId, userId, "student");
  const who = { courseId, actorId: userId, studentId: userId };
  await appendAudit(tx, {
    ...who,
    kind: "staff",
    rule: "member-joined",
    reason: "Joined by code.",
  });
}
