import { LabError, type SectionFilter, type UserView } from "@shellyard/protocol";
import { and, asc, eq, ne } from "drizzle-orm";
import { appendAudit } from "../audit/chain.ts";
import { inSection } from "../people/accounts/people-lists.ts";
import { changeCourseSettings } from "../people/courses/courses.ts";
import { listHeldSessions } from "../people/courses/held-sessions.ts";
import type { Db } from "../postgres/connection.ts";
import { append, appendEvent, lockSession } from "../sandboxes/sessions/log.ts";
import { requestStop, type Session } from "../sandboxes/sessions/sessions.ts";
import { cancelTurns } from "../sandboxes/sessions/turns.ts";
import { memberships } from "../schema/courses.ts";
import { presences } from "../schema/live.ts";
import { sessions } from "../schema/sessions.ts";
import { lowerHand } from "./hands.ts";

export type Staff = Pick<UserView, "id" | "name">;

const AUDITED_AS = {
  watch: { rule: "watch-terminal", reason: "Watched the terminal." },
  reset: { rule: "reset-sandbox", reason: "Reset the sandbox, keeping its files." },
  end: { rule: "end-session", reason: "Ended the session, keeping its files." },
  "lower-hand": { rule: "lower-hand", reason: "Lowered the student's hand." },
};

/** Writes what staff do to a session in its log, where the student sees it, and in the audit. */
export function recordStaffAction(
  db: Db,
  staff: Staff,
  session: Session,
  action: keyof typeof AUDITED_AS,
): Promise<void> {
  return db.transaction(async (tx) => {
    const data = { from: staff.name, action };
    await append(tx, { sessionId: session.id }, { type: "staff.action", data });
    await audit(tx, staff, session, AUDITED_AS[action]);
  });
}

export function endForStudent(db: Db, staff: Staff, session: Session): Promise<void> {
  return db.transaction(async (tx) => {
    const { state, stopAs } = await lockSession(tx, { sessionId: session.id });
    if (state === "ended" || stopAs === "ended") return;
    await recordStaffAction(tx, staff, session, "end");
    await requestStop(tx, session.id, "ended");
  });
}

export function lowerHandForStudent(db: Db, staff: Staff, session: Session): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSession(tx, { sessionId: session.id });
    if (await lowerHand(tx, session)) await recordStaffAction(tx, staff, session, "lower-hand");
  });
}

export function messageStudent(
  db: Db,
  staff: Staff,
  session: Session,
  text: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const writer = { sessionId: session.id };
    if ((await lockSession(tx, writer)).state === "ended") {
      throw new LabError("conflict", "That session has ended, so nobody would see the message.");
    }
    await append(tx, writer, { type: "staff.message", data: { from: staff.name, text } });
    await audit(tx, staff, session, { rule: "message", reason: text });
  });
}

/** Puts a message in each student's current session, unless it has ended. Returns their ids. */
export function messageClass(
  db: Db,
  staff: Staff,
  courseId: string,
  text: string,
  filter: SectionFilter = {},
): Promise<string[]> {
  return db.transaction(async (tx) => {
    const open = await tx
      .select({ sessionId: sessions.id })
      .from(memberships)
      .innerJoin(
        presences,
        and(eq(presences.courseId, courseId), eq(presences.userId, memberships.userId)),
      )
      .innerJoin(sessions, and(eq(sessions.id, presences.sessionId), ne(sessions.state, "ended")))
      .where(
        and(
          eq(memberships.courseId, courseId),
          eq(memberships.role, "student"),
          inSection(filter, memberships.userId),
        ),
      )
      // Two messages at once lock the sessions in one order.
      .orderBy(asc(sessions.id));
    const data = { from: staff.name, text };
    for (const writer of open) await append(tx, writer, { type: "staff.message", data });
    const entry = { courseId, actorId: staff.id, rule: "message", reason: text };
    await appendAudit(tx, { kind: "staff", ...entry });
    return open.map(({ sessionId }) => sessionId);
  });
}

/** Pausing also stops the turns under way. Returns the sessions that were told. */
export async function pauseTutor(
  db: Db,
  staff: Staff,
  courseId: string,
  paused: boolean,
): Promise<{ sessionId: string; worker: string }[]> {
  await changeCourseSettings(db, { courseId, actorId: staff.id }, { tutorPaused: paused });
  const held = await listHeldSessions(db, courseId);
  const data = { from: staff.name, action: paused ? "pause-tutor" : "resume-tutor" } as const;
  for (const { sessionId } of held) {
    await appendEvent(db, { sessionId }, { type: "staff.action", data });
    if (paused) await cancelTurns(db, sessionId);
  }
  return held;
}

function audit(
  tx: Db,
  staff: Staff,
  { id, courseId, userId, assignmentId }: Session,
  what: { rule: string; reason: string },
): Promise<void> {
  const about = { courseId, sessionId: id, studentId: userId, assignmentId };
  return appendAudit(tx, { kind: "staff", actorId: staff.id, ...about, ...what });
}
