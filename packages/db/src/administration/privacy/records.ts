import {
  LabError,
  type LmsIds,
  type RecordKeeper,
  type SessionEvent,
  type UserView,
} from "@shellyard/protocol";
import { and, asc, eq, exists, getTableColumns, or, type SQL } from "drizzle-orm";
import { isAbout } from "../../audit/merged-ids.ts";
import { type Sitting, sittingOf } from "../../coursework/deadlines/time-terms.ts";
import { type IdentityKey, listIdentities } from "../../people/accounts/identities.ts";
import { findUser, requireAccount } from "../../people/accounts/users.ts";
import type { Student } from "../../people/courses/student.ts";
import type { Db } from "../../postgres/connection.ts";
import { listEvents } from "../../sandboxes/sessions/log.ts";
import { assignments, attempts, extensions } from "../../schema/assignments.ts";
import { audit } from "../../schema/audit.ts";
import { courses, formerMembers, memberships } from "../../schema/courses.ts";
import { sittings } from "../../schema/exams.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { retentions } from "../../schema/privacy.ts";
import { sectionMembers, sections } from "../../schema/sections.ts";
import { sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { listScoresOf, type OwnScore } from "./lms-records.ts";

/**
 * The columns are listed, so that a variant's seed, which decides the answers, is never exported.
 */
const attemptColumns = {
  number: attempts.number,
  at: attempts.at,
  answer: attempts.answer,
  answers: attempts.answers,
  reference: attempts.reference,
  collected: attempts.collected,
  passed: attempts.passed,
  score: attempts.score,
  checks: attempts.checks,
  hintsUsed: attempts.hintsUsed,
  tutorMessages: attempts.tutorMessages,
  tutorCommands: attempts.tutorCommands,
  explanations: attempts.explanations,
  helpElsewhere: attempts.helpElsewhere,
  guesses: attempts.guesses,
  passesForOthers: attempts.passesForOthers,
};

export interface WorkspaceRecord {
  id: string;
  assignmentId: string | null;
  assignment: string | null;
  exercise: string | null;
  attempts: Pick<typeof attempts.$inferSelect, keyof typeof attemptColumns>[];
}

interface Enrolment {
  /** Null for someone who has left. */
  role: string | null;
  lmsIds: LmsIds;
  sections: { name: string }[];
  sentToLms: OwnScore[];
  extensions: { assignment: string; dueAt: Date }[];
  sittings: (Omit<Sitting, "assignmentId" | "userId"> & { assignment: string })[];
  givenUp: { assignment: string; exercise: string; at: Date }[];
  overrides: {
    assignmentId: string;
    assignment: string;
    exercise: string;
    mark: number | null;
    comment: string;
  }[];
}

const EVENTS_A_READ = 200;

/** The courses that hold anything about a user, those that they have left included. */
export async function listRecordKeepers(db: Db, userId: string): Promise<RecordKeeper[]> {
  const holds = (
    table: typeof memberships | typeof formerMembers | typeof workspaces | typeof audit,
    theirs: SQL,
  ): SQL =>
    exists(
      db
        .select({ courseId: table.courseId })
        .from(table)
        .where(and(eq(table.courseId, courses.id), theirs)),
    );
  return db
    .select({ courseId: courses.id, title: courses.title, retentionDays: retentions.days })
    .from(courses)
    .leftJoin(retentions, eq(retentions.courseId, courses.id))
    .where(
      or(
        holds(memberships, eq(memberships.userId, userId)),
        holds(formerMembers, eq(formerMembers.userId, userId)),
        holds(workspaces, eq(workspaces.userId, userId)),
        holds(audit, await isAbout(db, userId)),
      ),
    )
    .orderBy(asc(courses.createdAt));
}

/** A present or past member of a course, or anyone else of whom it holds something. */
export async function requireRecordsOf(db: Db, courseId: string, login: string): Promise<UserView> {
  const user = await findUser(db, login);
  const keepers = user ? await listRecordKeepers(db, user.id) : [];
  if (user && keepers.some((keeper) => keeper.courseId === courseId)) return user;
  throw new LabError("not_found", `This course holds nothing about "${login}". Check the login.`);
}

/** What an account holds about its person that a `UserView` leaves out. */
export async function readAccountDetails(
  db: Db,
  userId: string,
): Promise<{ surname: string | null; chosenLogin: string | null; identities: IdentityKey[] }> {
  const { surname, chosenLogin } = await requireAccount(db, userId);
  return { surname, chosenLogin, identities: await listIdentities(db, userId) };
}

/** What a course's staff have entered about a student. */
export async function readEnrolment(db: Db, { courseId, userId }: Student): Promise<Enrolment> {
  const [member] = await db
    .select()
    .from(memberships)
    .where(and(eq(memberships.courseId, courseId), eq(memberships.userId, userId)));
  const [former] = await db
    .select()
    .from(formerMembers)
    .where(and(eq(formerMembers.courseId, courseId), eq(formerMembers.userId, userId)));
  const { exercise, mark, comment } = gradeOverrides;
  const { assignmentId: _assignmentId, userId: _userId, ...clock } = getTableColumns(sittings);
  return {
    role: member?.role ?? null,
    lmsIds: (member ?? former)?.lmsIds ?? {},
    sections: await db
      .select({ name: sections.name })
      .from(sections)
      .innerJoin(sectionMembers, eq(sectionMembers.sectionId, sections.id))
      .where(and(eq(sections.courseId, courseId), eq(sectionMembers.userId, userId))),
    sentToLms: await listScoresOf(db, { courseId, userId }),
    extensions: await db
      .select({ assignment: assignments.title, dueAt: extensions.dueAt })
      .from(extensions)
      .innerJoin(assignments, eq(assignments.id, extensions.assignmentId))
      .where(and(eq(assignments.courseId, courseId), eq(extensions.userId, userId))),
    sittings: await db
      .select({ assignment: assignments.title, ...clock })
      .from(sittings)
      .innerJoin(assignments, sittingOf(userId))
      .where(eq(assignments.courseId, courseId)),
    givenUp: await db
      .select({
        assignment: assignments.title,
        exercise: givenUpSteps.exercise,
        at: givenUpSteps.at,
      })
      .from(givenUpSteps)
      .innerJoin(assignments, eq(assignments.id, givenUpSteps.assignmentId))
      .where(and(eq(assignments.courseId, courseId), eq(givenUpSteps.userId, userId))),
    overrides: await db
      .select({
        assignmentId: assignments.id,
        assignment: assignments.title,
        exercise,
        mark,
        comment,
      })
      .from(gradeOverrides)
      .innerJoin(assignments, eq(assignments.id, gradeOverrides.assignmentId))
      .where(and(eq(assignments.courseId, courseId), eq(gradeOverrides.userId, userId))),
  };
}

export async function listWorkspaceRecords(
  db: Db,
  { courseId, userId }: Student,
): Promise<WorkspaceRecord[]> {
  const theirs = and(eq(workspaces.courseId, courseId), eq(workspaces.userId, userId));
  const rows = await db
    .select({
      id: workspaces.id,
      assignmentId: workspaces.assignmentId,
      assignment: assignments.title,
      exercise: workspaces.exercise,
    })
    .from(workspaces)
    .leftJoin(assignments, eq(assignments.id, workspaces.assignmentId))
    .where(theirs)
    .orderBy(asc(assignments.position), asc(workspaces.exercise));
  const made = await db
    .select({ workspaceId: attempts.workspaceId, attempt: attemptColumns })
    .from(attempts)
    .innerJoin(workspaces, eq(workspaces.id, attempts.workspaceId))
    .where(theirs)
    .orderBy(asc(attempts.number));
  const byWorkspace = Map.groupBy(made, ({ workspaceId }) => workspaceId);
  return rows.map((row) => ({
    ...row,
    attempts: byWorkspace.get(row.id)?.map(({ attempt }) => attempt) ?? [],
  }));
}

/** The logs of all of a workspace's sessions, oldest first, a few hundred events at a time. */
export async function* readHistory(
  db: Db,
  workspaceId: string,
): AsyncGenerator<(SessionEvent & { sessionId: string })[]> {
  const logs = await db
    .select({ sessionId: sessions.id })
    .from(sessions)
    .where(eq(sessions.workspaceId, workspaceId))
    .orderBy(asc(sessions.createdAt));
  for (const { sessionId } of logs) {
    for (let after: number | undefined = 0; after !== undefined; ) {
      const events: SessionEvent[] = await listEvents(db, sessionId, {
        after,
        limit: EVENTS_A_READ,
      });
      if (events.length > 0) yield events.map((event) => ({ sessionId, ...event }));
      after = events.at(-1)?.seq;
    }
  }
}
