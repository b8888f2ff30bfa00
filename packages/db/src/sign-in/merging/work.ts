// An account's work, as merging two accounts sees it.
import { LabError } from "@shellyard/protocol";
import { and, asc, eq, inArray, isNotNull, sql } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { assignments } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";
import { recordings } from "../../schema/live.ts";
import { commands, events, sessions } from "../../schema/sessions.ts";
import { workspaces } from "../../schema/workspaces.ts";
import { cannotMerge, findTwins, joinTwins } from "./twin-workspaces.ts";

/** A merge can go ahead once workers have saved these sessions and let go of them. */
export class SandboxesRunning extends LabError {
  readonly sessionIds: string[];

  constructor(sessionIds: string[]) {
    super(
      "conflict",
      "A sandbox of yours is still running. Close the lab's other tabs, and try again.",
    );
    this.sessionIds = sessionIds;
  }
}

/** Logging in opens free practice, so a workspace in which nothing was done is not work. */
export async function hasWork(tx: Db, userId: string): Promise<boolean> {
  const found = await tx.execute(sql`
    select from workspaces own where user_id = ${userId} and (
      assignment_id is not null
      or exists (select from blobs where workspace_id = own.id)
      or exists (select from sessions join events on events.session_id = sessions.id
        where workspace_id = own.id and events.type not like 'session.%'))
    limit 1`);
  return found.length > 0;
}

/** Gives one account the files, attempts and history of another, or refuses if any would be lost. */
export async function moveWork(tx: Db, goneId: string, keptId: string): Promise<void> {
  // Locked first, so that no worker takes a session or saves one while its files are compared.
  const held = await tx
    .select()
    .from(sessions)
    .where(inArray(sessions.userId, [goneId, keptId]))
    .orderBy(asc(sessions.id))
    .for("update");
  await requireOneSitting(tx, goneId, keptId);
  const twins = await findTwins(tx, keptId, goneId);
  const changing = new Set(twins.flatMap(({ stays, goes }) => [stays.id, goes.id]));
  // A worker keeps using the user and workspace ids that it started with, so it must stop first.
  const running = held.filter(
    ({ worker, userId, workspaceId }) => worker && (userId === goneId || changing.has(workspaceId)),
  );
  if (running.length > 0) throw new SandboxesRunning(running.map(({ id }) => id));

  for (const pair of twins) await joinTwins(tx, pair);
  for (const table of [events, commands, recordings, sessions, workspaces]) {
    await tx.update(table).set({ userId: keptId }).where(eq(table.userId, goneId));
  }
}

/** Refuses if both accounts have started one assignment, since sittings cannot be merged. */
async function requireOneSitting(tx: Db, oneId: string, otherId: string): Promise<void> {
  const [twice] = await tx
    .select({ title: assignments.title })
    .from(sittings)
    .innerJoin(assignments, eq(assignments.id, sittings.assignmentId))
    .where(and(inArray(sittings.userId, [oneId, otherId]), isNotNull(sittings.startedAt)))
    .groupBy(assignments.id)
    .having(sql`count(*) > 1`);
  if (twice) throw cannotMerge(`have started "${twice.title}". Tell your instructor`);
}
