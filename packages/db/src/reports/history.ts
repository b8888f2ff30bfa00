import type { HistoryItem, HistoryQuery, Page, SectionFilter } from "@shellyard/protocol";
import { and, desc, eq, lt, type SQL, sql } from "drizzle-orm";
import { inSection } from "../people/accounts/people-lists.ts";
import { idOfLogin } from "../people/accounts/users.ts";
import type { Db } from "../postgres/connection.ts";
import { contains, toPage, when } from "../postgres/lists.ts";
import { users } from "../schema/accounts.ts";
import { variants } from "../schema/assignments.ts";
import { exerciseVersions } from "../schema/exercises.ts";
import { commands, events, sessions } from "../schema/sessions.ts";
import { workspaces } from "../schema/workspaces.ts";

const OUTPUT_CHARS = 1_000;

/** Whose commands: always those of one user or of one course, and never everyone's. */
export type HistoryScope = { userId?: string; courseId?: string; student?: string } & (
  | { userId: string }
  | { courseId: string }
);

/** Finished commands, the student's and the tutor's, newest first. */
export async function listHistory(
  db: Db,
  query: HistoryScope & HistoryQuery & SectionFilter,
): Promise<Page<HistoryItem>> {
  const fromEvent = (value: SQL) =>
    db
      .select({ value })
      .from(events)
      .where(and(eq(events.sessionId, commands.sessionId), eq(events.seq, commands.seq)));
  const start = fromEvent(sql`left(${events.data} ->> 'output', ${OUTPUT_CHARS})`);
  const cutShort = fromEvent(sql`(${events.data} -> 'cutShort')::boolean`);
  const rows = await db
    .select({
      id: commands.id,
      student: users.login,
      courseId: commands.courseId,
      sessionId: commands.sessionId,
      slug: workspaces.exercise,
      title: exerciseVersions.title,
      actor: commands.actor,
      command: commands.command,
      cwd: commands.cwd,
      exitCode: commands.exitCode,
      cutShort: sql<boolean>`coalesce(${cutShort}, false)`,
      output: sql<string>`coalesce(${start}, '')`,
      at: commands.at,
    })
    .from(commands)
    .innerJoin(users, eq(users.id, commands.userId))
    .innerJoin(sessions, eq(sessions.id, commands.sessionId))
    .innerJoin(workspaces, eq(workspaces.id, sessions.workspaceId))
    .leftJoin(variants, eq(variants.workspaceId, workspaces.id))
    .leftJoin(exerciseVersions, eq(exerciseVersions.id, variants.versionId))
    .where(
      and(
        when(query.userId, (id) => eq(commands.userId, id)),
        when(query.courseId, (id) => eq(commands.courseId, id)),
        when(query.student, (login) => eq(commands.userId, idOfLogin(login))),
        inSection(query, commands.userId),
        when(query.actor, (actor) => eq(commands.actor, actor)),
        when(query.q, (text) => contains(commands.command, text)),
        when(query.cursor, (id) => lt(commands.id, id)),
      ),
    )
    .orderBy(desc(commands.id))
    .limit(query.limit + 1);
  const items = rows.map(({ slug, title, ...row }) => ({
    ...row,
    exercise: slug ? { slug, title: title ?? slug } : null,
    at: row.at.toISOString(),
  }));
  return toPage(items, query.limit, (item) => item.id);
}
