import type { RosterReport, RosterStudent } from "@shellyard/protocol";
import { asc, eq, inArray, sql } from "drizzle-orm";
import { normalLogin } from "../accounts/users.ts";
import { appendAudit } from "../audit/chain.ts";
import type { Db } from "../connection.ts";
import { users } from "../schema/accounts.ts";
import { memberships } from "../schema/courses.ts";
import type { CourseAction } from "./courses.ts";
import { endSessions } from "./end-sessions.ts";
import { lockMembership, recordRemoval, requireRoom } from "./enrolment.ts";

interface Comparison {
  students: RosterReport["students"];
  absent: { id: string; login: string; name: string }[];
}

/** How a roster differs from the course as it is. */
export async function compareRoster(
  db: Db,
  courseId: string,
  listed: RosterStudent[],
): Promise<Comparison> {
  const students = listed.map((student) => ({ ...student, login: normalLogin(student.login) }));
  const logins = new Set(students.map(({ login }) => login));
  const accounts = await db
    .select({ login: users.login })
    .from(users)
    .where(inArray(users.login, [...logins]));
  const members = await db
    .select({ id: users.id, login: users.login, name: users.name, role: memberships.role })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(eq(memberships.courseId, courseId))
    .orderBy(asc(users.login));
  const standings = new Map<string, "existing" | "member">([
    ...accounts.map(({ login }) => [login, "existing"] as const),
    ...members.map(({ login }) => [login, "member"] as const),
  ]);
  return {
    students: students.map((each) => ({ ...each, standing: standings.get(each.login) ?? "new" })),
    absent: members.filter(({ login, role }) => role === "student" && !logins.has(login)),
  };
}

/**
 * Enrols a roster, whole or not at all. It changes no account that exists and nobody's role.
 * Returns how things stood before, and the sessions that it stopped.
 */
export async function importRoster(
  db: Db,
  by: CourseAction,
  listed: RosterStudent[],
  { removeAbsent }: { removeAbsent: boolean },
): Promise<Comparison & { stopped: string[] }> {
  const before = await db.transaction(async (tx) => {
    await lockMembership(tx, by.courseId);
    const { students, absent } = await compareRoster(tx, by.courseId, listed);
    const added = students.filter(({ standing }) => standing !== "member").length;
    const leaving = removeAbsent ? absent : [];
    await requireRoom(tx, by.courseId, added - leaving.length);
    const updated = (await enrolAll(tx, by.courseId, students)) - added;
    for (const { id } of leaving) await recordRemoval(tx, by, id);
    if (added + updated > 0) {
      const reason = `Imported a roster: ${added} added, ${updated} with new identifiers.`;
      await appendAudit(tx, { ...by, kind: "staff", rule: "roster", reason });
    }
    return { students, absent };
  });
  const removed = before.absent.map(({ id }) => id);
  return { ...before, stopped: removeAbsent ? await endSessions(db, by.courseId, removed) : [] };
}

/** Returns how many memberships it made or changed. */
async function enrolAll(tx: Db, courseId: string, students: RosterStudent[]): Promise<number> {
  const byLogin = new Map(students.map((student) => [student.login, student]));
  // In one order, or two courses that import the same new students at once could deadlock.
  const logins = [...byLogin.keys()].sort();
  await tx
    .insert(users)
    .values(
      logins.map((login) => ({
        login,
        name: byLogin.get(login)?.name ?? login,
        homeCourseId: courseId,
      })),
    )
    .onConflictDoNothing();
  const accounts = await tx
    .select({ userId: users.id, login: users.login })
    .from(users)
    .where(inArray(users.login, logins));
  const role = "student" as const;
  const changed = await tx
    .insert(memberships)
    .values(
      accounts.map(({ userId, login }) => ({
        courseId,
        userId,
        role,
        lmsIds: byLogin.get(login)?.ids,
      })),
    )
    .onConflictDoUpdate({
      target: [memberships.courseId, memberships.userId],
      set: { lmsIds: sql`${memberships.lmsIds} || excluded.lms_ids` },
      setWhere: sql`not ${memberships.lmsIds} @> excluded.lms_ids`,
    })
    .returning({ userId: memberships.userId });
  return changed.length;
}
