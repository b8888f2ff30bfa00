import { isTimed, LabError, type SectionFilter, type StudentSitting } from "@shellyard/protocol";
import { drawFrom, type TimeTerms, viewSitting } from "@shellyard/rules";
import { and, eq } from "drizzle-orm";
import { appendAudit } from "../../audit/chain.ts";
import { inSection, orderOfPeople } from "../../people/accounts/people-lists.ts";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { only } from "../../postgres/rows.ts";
import { users } from "../../schema/accounts.ts";
import { assignments, extensions } from "../../schema/assignments.ts";
import { memberships } from "../../schema/courses.ts";
import { sittings } from "../../schema/exams.ts";
import { lockDeadlines, updateDeadlines } from "../deadlines/deadlines.ts";
import { extensionOf } from "../deadlines/extension-of.ts";
import { type Sitting, sittingOf, timeTermColumns } from "../deadlines/time-terms.ts";
import { exercisesOf } from "../exercises/assigned.ts";
import { runningExams } from "./running.ts";

export interface Sitter {
  assignmentId: string;
  userId: string;
}

export interface Candidate extends TimeTerms {
  userId: string;
  login: string;
  name: string;
  courseId: string;
  title: string;
  draw: number | null;
  sitting: Sitting | null;
}

/** The course's students, or one of them, each with their terms and any sitting. */
export function listCandidates(
  db: Db,
  assignmentId: string,
  { userId, login, ...filter }: { userId?: string; login?: string } & SectionFilter = {},
): Promise<Candidate[]> {
  return db
    .select({
      ...timeTermColumns(users.id),
      userId: users.id,
      login: users.login,
      name: users.name,
      courseId: assignments.courseId,
      title: assignments.title,
      draw: assignments.draw,
      sitting: sittings,
    })
    .from(assignments)
    .innerJoin(memberships, eq(memberships.courseId, assignments.courseId))
    .innerJoin(users, eq(users.id, memberships.userId))
    .leftJoin(extensions, extensionOf(users.id))
    .leftJoin(sittings, sittingOf(users.id))
    .where(
      and(
        eq(assignments.id, assignmentId),
        eq(memberships.role, "student"),
        when(userId, (id) => eq(users.id, id)),
        inSection(filter, users.id),
        when(login, (name) => eq(users.login, name)),
      ),
    )
    .orderBy(orderOfPeople("surname"));
}

export async function listSittings(
  db: Db,
  assignmentId: string,
  whose: { userId?: string } & SectionFilter = {},
): Promise<StudentSitting[]> {
  const candidates = await listCandidates(db, assignmentId, whose);
  const now = new Date();
  return candidates.map(({ login, name, sitting, ...terms }) => ({
    student: login,
    name,
    drawn: sitting?.drawn ?? null,
    ...viewSitting(terms, sitting, now),
  }));
}

/** Starts a student's clock and makes their draw. A second start changes nothing. */
export function startSitting(db: Db, sitter: Sitter): Promise<void> {
  const { assignmentId, userId } = sitter;
  return db.transaction(async (tx) => {
    // Of two exams that are started at once, the second then sees the first.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("no key update");
    await lockDeadlines(tx, assignmentId);
    const candidate = only(await listCandidates(tx, assignmentId, { userId }));
    const { sitting, draw, title } = candidate;
    if (sitting?.startedAt) return;
    const [other] = await runningExams(tx, [userId]);
    if (other) throw new LabError("exam_running", `Hand in "${other.title}" first.`);
    const startedAt = new Date();
    if (viewSitting(candidate, sitting, startedAt).state === "over") {
      throw new LabError("conflict", `"${title}" has just closed.`);
    }
    const drawn =
      draw === null ? null : drawFrom(await exercisesOf(tx, assignmentId), draw, Math.random);
    await storeSitting(tx, sitter, { startedAt, drawn });
    await updateDeadlines(tx, sitter);
    await auditOwn(tx, candidate, assignmentId, "sitting-started", "started");
  });
}

/** Ends a student's time now. Their work is then collected as at any other end. */
export function handIn(db: Db, sitter: Sitter): Promise<void> {
  const { assignmentId, userId } = sitter;
  return db.transaction(async (tx) => {
    await lockDeadlines(tx, assignmentId);
    const [candidate] = await listCandidates(tx, assignmentId, { userId });
    if (!candidate || !isTimed(candidate) || !candidate.sitting?.startedAt) {
      const what = "Only an exam or a timed assignment that you have started can be handed in.";
      throw new LabError("conflict", what);
    }
    const handedInAt = new Date();
    if (viewSitting(candidate, candidate.sitting, handedInAt).state === "over") return;
    await storeSitting(tx, sitter, { handedInAt });
    await updateDeadlines(tx, sitter);
    await auditOwn(tx, candidate, assignmentId, "handed-in", "handed in");
  });
}

export async function storeSitting(tx: Db, sitter: Sitter, set: Partial<Sitting>): Promise<void> {
  await tx
    .insert(sittings)
    .values({ ...set, ...sitter })
    .onConflictDoUpdate({ target: [sittings.assignmentId, sittings.userId], set });
}

function auditOwn(
  tx: Db,
  { courseId, userId, title }: Candidate,
  assignmentId: string,
  rule: string,
  deed: string,
): Promise<void> {
  const entry = { courseId, assignmentId, studentId: userId, reason: `"${title}": ${deed}.` };
  return appendAudit(tx, { ...entry, kind: "work", rule });
}
