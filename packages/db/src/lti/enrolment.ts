import { type CourseRole, LabError } from "@shellyard/protocol";
import { higherRole, whyDistrustDrops } from "@shellyard/rules";
import { and, eq, isNull, lt, or } from "drizzle-orm";
import { appendAudit } from "../audit/chain.ts";
import { endClosedSessions } from "../coursework/assignments/still-open.ts";
import {
  findMember,
  hasSuccessor,
  lockMembership,
  requireRoom,
} from "../enrolment/members/enrolment.ts";
import { findHolder } from "../people/accounts/identities.ts";
import { endSessions } from "../people/courses/end-sessions.ts";
import { removeMember, setMember } from "../people/courses/members.ts";
import type { Db } from "../postgres/connection.ts";
import { memberships } from "../schema/courses.ts";
import { ltiContexts, ltiMembers, ltiStaleMarks } from "../schema/lti.ts";
import { admitLmsPerson, findNamesake, type LmsPerson } from "../sign-in/lms-identities.ts";
import type { LmsContext } from "./contexts.ts";

type LmsMember = Omit<typeof ltiMembers.$inferInsert, "contextId">;

export interface LmsRoster {
  issuer: string;
  askedAt: Date;
  /** The role is null for someone who has dropped. */
  members: (Omit<LmsPerson, "issuer"> & { role: CourseRole | null })[];
  hadEmptyPage: boolean;
}

/**
 * Enrols someone in the role that the LMS gives them. A role that staff set in the lab is kept
 * until the LMS reports a different role than before, and a course always keeps an instructor.
 */
export function enrolFromLms(db: Db, context: LmsContext, given: LmsMember): Promise<void> {
  const { courseId } = context;
  const { userId, subject } = given;
  return db.transaction(async (tx) => {
    await lockMembership(tx, courseId);
    const [before] = await tx.select().from(ltiMembers).where(isMember(context, subject));
    await tx
      .insert(ltiMembers)
      .values({ ...given, contextId: context.id })
      .onConflictDoUpdate({ target: [ltiMembers.contextId, ltiMembers.subject], set: given });
    const isNew = before?.userId !== userId;
    if (isNew) await tx.insert(ltiStaleMarks).values({ courseId, userId });
    const member = await findMember(tx, courseId, userId);
    if (member && !isNew && before.role === given.role) return;
    const role = (await roleInLms(tx, courseId, userId)) ?? given.role;
    await giveRole(tx, courseId, userId, isNew ? higherRole(role, member?.role) : role);
  });
}

/** Returns how many people wait to connect an account, and what staff should know. */
export async function followRoster(
  db: Db,
  context: LmsContext,
  roster: LmsRoster,
): Promise<{ waiting: number; faults: string[] }> {
  const known = await listKnown(db, context);
  const listed = new Set(roster.members.map(({ subject }) => subject));
  // Someone in two sections may be listed twice, and have dropped only one.
  const active = new Map<string, LmsRoster["members"][number] & { role: CourseRole }>();
  for (const { role, ...person } of roster.members) {
    const other = active.get(person.subject)?.role;
    if (role) active.set(person.subject, { ...person, role: higherRole(role, other) });
  }

  const present = [...known.values()].filter(({ roleHere }) => roleHere !== null);
  const students = present.filter(({ role }) => role === "student");
  const doubt = whyDistrustDrops({
    students: students.length,
    missing: students.filter(({ subject }) => !listed.has(subject)).length,
    hadEmptyPage: roster.hadEmptyPage,
  });
  for (const member of known.values()) {
    const isGone = listed.has(member.subject) ? !active.has(member.subject) : !doubt;
    if (isGone) await drop(db, context, member, roster.askedAt);
  }
  const kept = doubt ? present.filter(({ subject }) => !listed.has(subject)).length : 0;
  const faults = new Set<string>();
  if (kept > 0) {
    faults.add(
      `The LMS's roster leaves out ${kept} of the course's people. They stay, since ${doubt}. ` +
        "If they have left, remove them under Students.",
    );
  }

  let waiting = 0;
  for (const { role, ...described } of active.values()) {
    const before = known.get(described.subject);
    if (before?.role === role && before.roleHere) continue;
    const person = { ...described, issuer: roster.issuer };
    const userId = before?.userId ?? (await accountFor(db, person, context.courseId));
    if (!userId) waiting += 1;
    else {
      await enrolFromLms(db, context, { subject: person.subject, userId, role }).catch((error) => {
        if (!(error instanceof LabError)) throw error;
        faults.add(error.message);
      });
    }
  }
  return { waiting, faults: [...faults] };
}

/** Someone whose address has an account is asked at their first launch whether it is theirs. */
async function accountFor(
  db: Db,
  person: LmsPerson,
  courseId: string,
): Promise<string | undefined> {
  if (!(await findHolder(db, person)) && (await findNamesake(db, person))) return undefined;
  return (await admitLmsPerson(db, person, courseId)).id;
}

async function listKnown(db: Db, { id, courseId }: LmsContext) {
  const { subject, userId, role } = ltiMembers;
  const rows = await db
    .select({ subject, userId, role, roleHere: memberships.role })
    .from(ltiMembers)
    .leftJoin(memberships, and(eq(memberships.courseId, courseId), eq(memberships.userId, userId)))
    .where(eq(ltiMembers.contextId, id));
  return new Map(rows.map((row) => [row.subject, row]));
}

/** Their work is kept. Someone whom another linked section has stays in the course. */
async function drop(db: Db, context: LmsContext, gone: LmsMember, askedAt: Date): Promise<void> {
  const { courseId } = context;
  const { userId } = gone;
  const isRemoved = await db.transaction(async (tx) => {
    await lockMembership(tx, courseId);
    const notSince = or(isNull(ltiMembers.launchedAt), lt(ltiMembers.launchedAt, askedAt));
    await tx.delete(ltiMembers).where(and(isMember(context, gone.subject), notSince));
    const member = await findMember(tx, courseId, userId);
    if (!member || (await roleInLms(tx, courseId, userId))) return false;
    if (!(await hasSuccessor(tx, courseId, member))) return false;
    await removeMember(tx, courseId, userId);
    await record(tx, courseId, userId, "member-removed", "Removed from the course, as in the LMS.");
    return true;
  });
  if (isRemoved) await endSessions(db, courseId, [userId]);
}

async function giveRole(tx: Db, courseId: string, userId: string, role: CourseRole): Promise<void> {
  const member = await findMember(tx, courseId, userId);
  if (!member) {
    await requireRoom(tx, courseId, 1);
    await setMember(tx, courseId, userId, role);
    await record(tx, courseId, userId, "member-added", `Added as ${role}, as in the LMS.`);
  } else if (member.role !== role && (await hasSuccessor(tx, courseId, member))) {
    await setMember(tx, courseId, userId, role);
    if (role === "student") await endClosedSessions(tx, courseId, userId);
    const reason = `Role: ${member.role} became ${role}, as in the LMS.`;
    await record(tx, courseId, userId, "member-role", reason);
  }
}

/** The highest role that someone has in any of the LMS courses that are linked to this one. */
async function roleInLms(
  tx: Db,
  courseId: string,
  userId: string,
): Promise<CourseRole | undefined> {
  const rows = await tx
    .select({ role: ltiMembers.role })
    .from(ltiMembers)
    .innerJoin(ltiContexts, eq(ltiContexts.id, ltiMembers.contextId))
    .where(and(eq(ltiContexts.courseId, courseId), eq(ltiMembers.userId, userId)));
  return rows.reduce<CourseRole | undefined>((best, { role }) => higherRole(role, best), undefined);
}

function isMember({ id }: LmsContext, subject: string) {
  return and(eq(ltiMembers.contextId, id), eq(ltiMembers.subject, subject));
}

function record(tx: Db, courseId: string, studentId: string, rule: string, reason: string) {
  return appendAudit(tx, { courseId, studentId, kind: "staff", rule, reason });
}
