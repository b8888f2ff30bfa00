import { and, type Column, eq, gte, inArray, lte, ne, type SQL } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { when } from "../../postgres/lists.ts";
import { only } from "../../postgres/rows.ts";
import { type attempts, variants } from "../../schema/assignments.ts";
import { commands, events, sessions, turns } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";

type Effort = Pick<
  typeof attempts.$inferSelect,
  | "hintsUsed"
  | "studentCommands"
  | "tutorCommands"
  | "tutorMessages"
  | "explanations"
  | "helpElsewhere"
>;

/**
 * What a student has done on an exercise, and the help that they have had since they began it, in
 * any session of any course. Work that is collected counts no help from after its `deadline`.
 */
export async function effortSoFar(tx: Db, workspaceId: string, deadline?: Date): Promise<Effort> {
  const { userId, hintsUsed, startedAt } = only(
    await tx
      .select({
        userId: workspaces.userId,
        hintsUsed: variants.hintsUsed,
        startedAt: variants.startedAt,
      })
      .from(variants)
      .innerJoin(workspaces, eq(workspaces.id, variants.workspaceId))
      .where(eq(variants.workspaceId, workspaceId)),
  );
  const theirs = tx
    .select({ id: workspaces.id })
    .from(workspaces)
    .where(eq(workspaces.userId, userId));
  const sessionsWhere = (which: SQL | undefined) =>
    tx.select({ id: sessions.id }).from(sessions).where(which);
  const here = sessionsWhere(eq(sessions.workspaceId, workspaceId));
  const elsewhere = sessionsWhere(
    and(inArray(sessions.workspaceId, theirs), ne(sessions.workspaceId, workspaceId)),
  );

  const meanwhile = (moment: Column) =>
    and(
      gte(moment, startedAt),
      when(deadline, (at) => lte(moment, at)),
    );
  const helpIn = async (ids: typeof here) => ({
    tutorMessages: await tx.$count(
      turns,
      and(inArray(turns.sessionId, ids), meanwhile(turns.createdAt)),
    ),
    tutorCommands: await tx.$count(
      commands,
      and(inArray(commands.sessionId, ids), eq(commands.actor, "tutor"), meanwhile(commands.at)),
    ),
    explanations: await tx.$count(
      events,
      and(
        inArray(events.sessionId, ids),
        eq(events.type, "command.explained"),
        meanwhile(events.at),
      ),
    ),
  });
  const [own, helpElsewhere] = [await helpIn(here), await helpIn(elsewhere)];
  return {
    hintsUsed,
    studentCommands: await tx.$count(
      commands,
      and(inArray(commands.sessionId, here), eq(commands.actor, "student")),
    ),
    tutorMessages: own.tutorMessages + helpElsewhere.tutorMessages,
    tutorCommands: own.tutorCommands + helpElsewhere.tutorCommands,
    explanations: own.explanations + helpElsewhere.explanations,
    helpElsewhere,
  };
}
