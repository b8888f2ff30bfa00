import { LabError, type UserView } from "@shellyard/protocol";
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import type { Db } from "../connection.ts";
import { only } from "../rows.ts";
import { accountLinks, mergedAccounts, tokens, users } from "../schema/accounts.ts";
import { extensions } from "../schema/assignments.ts";
import { auditReviews } from "../schema/audit.ts";
import { formerMembers, memberships, ownGuardrails } from "../schema/courses.ts";
import { exerciseVersions } from "../schema/exercises.ts";
import { gradeOverrides } from "../schema/grades.ts";
import { auditAccount } from "./audit.ts";
import { higherRole, isClaimed, mergedCredentials } from "./proof.ts";
import { isNameless, userColumns } from "./users.ts";

/** An account that was made with a join code, and the one that it was set aside for. */
interface Pair {
  earlierId: string;
  listedId: string;
}

/**
 * Makes one account of two that the caller has shown to be one person's. The earlier one has the
 * work, so it stays, and takes the other's login, name, roles and identifiers.
 */
export async function mergeAccounts(tx: Db, pair: Pair, actorId: string | null): Promise<UserView> {
  const { earlierId, listedId } = pair;
  const both = await tx
    .select()
    .from(users)
    .where(inArray(users.id, [earlierId, listedId]))
    .orderBy(asc(users.id))
    .for("update");
  const earlier = both.find(({ setAsideFor }) => setAsideFor === listedId);
  const listed = both.find(({ id }) => id === listedId);
  if (!earlier || !listed)
    throw new LabError("conflict", "These accounts have just changed. Reload.");
  await requireNoWork(tx, listed);

  await moveEnrolments(tx, pair);
  await moveRecords(tx, pair);
  await tx.delete(accountLinks).where(eq(accountLinks.userId, earlierId));
  if (isClaimed(listed)) await tx.delete(tokens).where(eq(tokens.userId, earlierId));
  await tx.update(tokens).set({ userId: earlierId }).where(eq(tokens.userId, listedId));
  await tx.update(users).set({ setAsideFor: earlierId }).where(eq(users.setAsideFor, listedId));
  await tx
    .update(mergedAccounts)
    .set({ userId: earlierId })
    .where(eq(mergedAccounts.userId, listedId));
  await tx.insert(mergedAccounts).values({ formerId: listedId, userId: earlierId });
  await tx.delete(users).where(eq(users.id, listedId));

  const { login, isAdmin, isInstructor } = listed;
  const { name, surname } = isNameless(listed) ? earlier : listed;
  const taken = { login, name, surname, isAdmin, isInstructor };
  const merged = await tx
    .update(users)
    .set({ ...taken, ...mergedCredentials(earlier, listed), chosenLogin: null, setAsideFor: null })
    .where(eq(users.id, earlierId))
    .returning(userColumns);
  const reason = "Merged the account that joined by code with the one that was listed.";
  await auditAccount(tx, earlierId, { actorId, rule: "accounts-merged", reason });
  return only(merged);
}

/** Logging in opens free practice, so a workspace in which nothing was done is not work. */
async function requireNoWork(tx: Db, { id, login }: { id: string; login: string }): Promise<void> {
  const work = await tx.execute(sql`
    select from workspaces own where user_id = ${id} and (
      assignment_id is not null
      or exists (select from blobs where workspace_id = own.id)
      or exists (select from sessions join events on events.session_id = sessions.id
        where workspace_id = own.id and events.type not like 'session.%'))
    limit 1`);
  if (work.length === 0) return;
  throw new LabError(
    "conflict",
    `${login} has work of its own by now, and merging would lose it. Both accounts stay as they ` +
      "are. An instructor can carry marks over as overrides, and remove the account that is not used.",
  );
}

async function moveEnrolments(tx: Db, { earlierId, listedId }: Pair): Promise<void> {
  const ids = [earlierId, listedId];
  const present = await tx.delete(memberships).where(inArray(memberships.userId, ids)).returning();
  const past = await tx.delete(formerMembers).where(inArray(formerMembers.userId, ids)).returning();
  for (const [courseId, rows] of Map.groupBy([...present, ...past], (row) => row.courseId)) {
    const idsOf = (id: string) => rows.find(({ userId }) => userId === id)?.lmsIds;
    const row = {
      courseId,
      userId: earlierId,
      lmsIds: { ...idsOf(earlierId), ...idsOf(listedId) },
    };
    const [one, other] = present.filter((each) => each.courseId === courseId);
    if (one)
      await tx.insert(memberships).values({ ...row, role: higherRole(one.role, other?.role) });
    else await tx.insert(formerMembers).values(row);
  }
}

/** Where both accounts have a comment on one exercise, the one beside the work stands. */
async function moveRecords(tx: Db, { earlierId, listedId }: Pair): Promise<void> {
  const ownedBy = [
    [
      gradeOverrides,
      sql`(kept.assignment_id, kept.exercise) = (${gradeOverrides.assignmentId}, ${gradeOverrides.exercise})`,
    ],
    [extensions, sql`kept.assignment_id = ${extensions.assignmentId}`],
    [ownGuardrails, sql`true`],
  ] as const;
  await tx.execute(sql`
    delete from extensions shorter using extensions longer
    where shorter.user_id = ${earlierId} and longer.user_id = ${listedId}
      and shorter.assignment_id = longer.assignment_id and shorter.due_at < longer.due_at`);
  for (const [table, isSame] of ownedBy) {
    const isNew = sql`not exists (
      select from ${table} kept where kept.user_id = ${earlierId} and ${isSame})`;
    await tx
      .update(table)
      .set({ userId: earlierId })
      .where(and(eq(table.userId, listedId), isNew));
  }
  await tx
    .update(accountLinks)
    .set({ issuerId: earlierId })
    .where(eq(accountLinks.issuerId, listedId));
  await tx
    .update(exerciseVersions)
    .set({ authorId: earlierId })
    .where(eq(exerciseVersions.authorId, listedId));
  await tx
    .update(auditReviews)
    .set({ reviewerId: earlierId })
    .where(eq(auditReviews.reviewerId, listedId));
}
