import { type AttemptQuery, type AttemptView, HELD_RESULT, type Page } from "@shellyard/protocol";
import { and, desc, eq, lt, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { inSection } from "../../people/accounts/people-lists.ts";
import { idOfLogin } from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { toPage, when } from "../../postgres/lists.ts";
import { users } from "../../schema/accounts.ts";
import { attempts } from "../../schema/assignments.ts";
import { exerciseVersions } from "../../schema/exercises.ts";
import { commands, sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { readStandings } from "./standing.ts";

const COMMANDS_SHOWN = 50;

/** An assignment's attempts, newest first, each with the commands that led up to it. */
export async function listAttempts(
  db: Db,
  { courseId, assignmentId }: { courseId: string; assignmentId: string },
  { student, exercise, cursor, limit, sectionId }: AttemptQuery,
): Promise<Page<AttemptView>> {
  const previous = alias(attempts, "previous");
  const leadingUp = sql<AttemptView["commands"]>`(
    select coalesce(json_agg(
      json_build_object('actor', actor, 'command', command, 'exitCode', exit_code) order by id), '[]')
    from (
      select ${commands}.* from ${commands} join ${sessions} on ${sessions.id} = ${commands.sessionId}
      where ${sessions.courseId} = ${courseId} and ${sessions.userId} = ${workspaces.userId}
        and ${sessions.workspaceId} = ${attempts.workspaceId}
        and ${commands.at} <= ${attempts.at} and ${commands.at} > coalesce(${previous.at}, '-infinity')
      order by ${commands.id} desc limit ${COMMANDS_SHOWN}) as latest)`;
  const rows = await db
    .select({
      id: attempts.id,
      student: users.login,
      name: users.name,
      exercise: exerciseVersions.slug,
      version: exerciseVersions.number,
      number: attempts.number,
      at: attempts.at,
      passed: attempts.passed,
      score: attempts.score,
      checks: attempts.checks,
      answer: attempts.answer,
      answers: attempts.answers,
      reference: attempts.reference,
      collected: attempts.collected,
      firstScore: attempts.firstScore,
      hintsUsed: attempts.hintsUsed,
      studentCommands: attempts.studentCommands,
      tutorCommands: attempts.tutorCommands,
      tutorMessages: attempts.tutorMessages,
      explanations: attempts.explanations,
      helpElsewhere: attempts.helpElsewhere,
      passesForOthers: attempts.passesForOthers,
      commands: leadingUp,
    })
    .from(attempts)
    .innerJoin(workspaces, eq(workspaces.id, attempts.workspaceId))
    .innerJoin(users, eq(users.id, workspaces.userId))
    .innerJoin(exerciseVersions, eq(exerciseVersions.id, attempts.versionId))
    .leftJoin(
      previous,
      and(
        eq(previous.workspaceId, attempts.workspaceId),
        eq(previous.number, sql`${attempts.number} - 1`),
      ),
    )
    .where(
      and(
        eq(workspaces.courseId, courseId),
        eq(workspaces.assignmentId, assignmentId),
        when(student, (login) => eq(workspaces.userId, idOfLogin(login))),
        inSection({ sectionId }, workspaces.userId),
        when(exercise, (slug) => eq(workspaces.exercise, slug)),
        when(cursor, (id) => lt(attempts.id, id)),
      ),
    )
    .orderBy(desc(attempts.id))
    .limit(limit + 1);
  const standings = await readStandings(
    db,
    rows.map(({ id }) => id),
  );
  const items = rows.map((row) => ({
    ...row,
    at: row.at.toISOString(),
    counts: false,
    ...standings.get(row.id),
  }));
  return toPage(items, limit, ({ id }) => id);
}

/** An attempt as its student sees it while results are held. What is not named here is left out. */
export function withResultHeld(attempt: AttemptView): AttemptView {
  const { id, student, name, exercise, version, number, at, answer, collected } = attempt;
  const { hintsUsed, studentCommands, tutorCommands, tutorMessages, commands } = attempt;
  const which = { id, student, name, exercise, version, number, at, answer, collected };
  const { answers, reference, explanations, helpElsewhere } = attempt;
  const effort = { hintsUsed, studentCommands, tutorCommands, tutorMessages, commands };
  return {
    ...which,
    answers,
    reference,
    ...effort,
    explanations,
    helpElsewhere,
    passesForOthers: null,
    ...HELD_RESULT,
    counts: false,
    firstScore: null,
  };
}
