import { LabError, type UserView } from "@shellyard/protocol";
import { higherRole } from "@shellyard/rules";
import { and, asc, eq, inArray, sql } from "drizzle-orm";
import { updateDeadlinesOf } from "../../coursework/deadlines/deadlines.ts";
import { auditAccount } from "../../people/accounts/audit.ts";
import { removeIdentities } from "../../people/accounts/identities.ts";
import { moveSecondFactor } from "../../people/accounts/second-factors.ts";
import {
  type Account,
  isClaimed,
  isNameless,
  userColumns,
  viewOf,
} from "../../people/accounts/users.ts";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { accountLinks, identities, mergedAccounts, tokens, users } from "../../schema/accounts.ts";
import { extensions } from "../../schema/assignments.ts";
import { auditReviews } from "../../schema/audit.ts";
import { formerMembers, memberships, ownGuardrails } from "../../schema/courses.ts";
import { environments } from "../../schema/environments.ts";
import { sittings } from "../../schema/exams.ts";
import { exerciseJobs, exerciseVersions } from "../../schema/exercises.ts";
import { gradeOverrides } from "../../schema/grades.ts";
import { givenUpSteps } from "../../schema/lessons.ts";
import { ltiMembers, ltiScores } from "../../schema/lti.ts";
import { sectionMembers } from "../../schema/sections.ts";
import { hasWork, moveWork } from "./work.ts";

/** Two accounts that become one. */
interface Pair {
  keptId: string;
  goneId: string;
}

/**
 * Makes one account of two that the caller has shown to be one person's. The earlier one has the
 * work, so it stays, and takes the other's login, name, roles and identifiers.
 */
export async function mergeAccounts(
  tx: Db,
  { earlierId, listedId }: { earlierId: string; listedId: string },
  actorId: string | null,
): Promise<UserView> {
  const [earlier, listed] = await lockBoth(tx, earlierId, listedId);
  if (earlier.setAsideFor !== listedId) throw justChanged();
  if (await hasWork(tx, listedId)) throw bothHaveWork(listed);

  await tx.delete(accountLinks).where(eq(accountLinks.userId, earlierId));
  if (await isClaimed(tx, listedId)) {
    // An account that its owner has claimed opens only to that owner's logins and single sign-on.
    await tx.delete(tokens).where(eq(tokens.userId, earlierId));
    await removeIdentities(tx, earlierId, "single-sign-on");
  }
  await absorb(tx, { keptId: earlierId, goneId: listedId });
  const merged = await takeOver(tx, earlier, listed);
  const reason = "Merged the account that joined by code with the one that was listed.";
  await auditAccount(tx, earlierId, { actorId, rule: "accounts-merged", reason });
  return merged;
}

/** Gives all that an account made by an LMS has to its holder's own, and deletes it. */
export async function mergeLmsAccount(
  tx: Db,
  { lmsId, ownId }: { lmsId: string; ownId: string },
): Promise<UserView> {
  const [, own] = await lockBoth(tx, lmsId, ownId);
  await moveWork(tx, lmsId, ownId);
  await absorb(tx, { keptId: ownId, goneId: lmsId });
  const reason = "Merged the account that an LMS made with its holder's own.";
  await auditAccount(tx, ownId, { actorId: ownId, rule: "accounts-merged", reason });
  return viewOf(own);
}

async function lockBoth(tx: Db, oneId: string, otherId: string): Promise<[Account, Account]> {
  const both = await tx
    .select()
    .from(users)
    .where(inArray(users.id, [oneId, otherId]))
    .orderBy(asc(users.id))
    .for("update");
  const [one, other] = [oneId, otherId].map((id) => both.find((account) => account.id === id));
  if (!one || !other) throw justChanged();
  return [one, other];
}

function justChanged(): LabError {
  return new LabError("conflict", "These accounts have just changed. Reload.");
}

function bothHaveWork({ login }: Account): LabError {
  return new LabError(
    "conflict",
    `${login} has work of its own by now, and merging would lose it. Both accounts stay as they ` +
      "are. An instructor can carry marks over as overrides, and remove the account that is not used.",
  );
}

/** Gives one account all that refers to another, which has no work, and deletes that one. */
async function absorb(tx: Db, pair: Pair): Promise<void> {
  const { keptId, goneId } = pair;
  await moveEnrolments(tx, pair);
  await moveRecords(tx, pair);
  await moveSecondFactor(tx, goneId, keptId);
  for (const table of [tokens, identities, ltiMembers, ltiScores, mergedAccounts]) {
    await tx.update(table).set({ userId: keptId }).where(eq(table.userId, goneId));
  }
  await tx.update(users).set({ setAsideFor: keptId }).where(eq(users.setAsideFor, goneId));
  await tx.insert(mergedAccounts).values({ formerId: goneId, userId: keptId });
  await tx.delete(users).where(eq(users.id, goneId));
}

/** Gives the account that was kept the other's login, name, lab role and password. */
async function takeOver(tx: Db, kept: Account, gone: Account): Promise<UserView> {
  const { login, chosenLogin, setAsideFor, isAdmin, isInstructor } = gone;
  const { name, surname } = isNameless(gone) ? kept : gone;
  const passwordHash = gone.passwordHash ?? kept.passwordHash;
  const merged = await tx
    .update(users)
    .set({ login, chosenLogin, setAsideFor, name, surname, isAdmin, isInstructor, passwordHash })
    .where(eq(users.id, kept.id))
    .returning(userColumns);
  return only(merged);
}

async function moveEnrolments(tx: Db, { keptId, goneId }: Pair): Promise<void> {
  const ids = [keptId, goneId];
  const present = await tx.delete(memberships).where(inArray(memberships.userId, ids)).returning();
  const past = await tx.delete(formerMembers).where(inArray(formerMembers.userId, ids)).returning();
  for (const [courseId, rows] of Map.groupBy([...present, ...past], (row) => row.courseId)) {
    const idsOf = (id: string) => rows.find(({ userId }) => userId === id)?.lmsIds;
    const row = {
      courseId,
      userId: keptId,
      lmsIds: { ...idsOf(keptId), ...idsOf(goneId) },
    };
    const [one, other] = present.filter((each) => each.courseId === courseId);
    if (one)
      await tx.insert(memberships).values({ ...row, role: higherRole(one.role, other?.role) });
    else await tx.insert(formerMembers).values(row);
  }
}

/** Where both accounts have a row about one thing, the kept one's stands, once it is reconciled. */
async function moveRecords(tx: Db, { keptId, goneId }: Pair): Promise<void> {
  const ownedBy = [
    [
      gradeOverrides,
      sql`(kept.assignment_id, kept.exercise) = (${gradeOverrides.assignmentId}, ${gradeOverrides.exercise})`,
    ],
    [
      givenUpSteps,
      sql`(kept.assignment_id, kept.exercise) = (${givenUpSteps.assignmentId}, ${givenUpSteps.exercise})`,
    ],
    [extensions, sql`kept.assignment_id = ${extensions.assignmentId}`],
    [sittings, sql`kept.assignment_id = ${sittings.assignmentId}`],
    [sectionMembers, sql`kept.section_id = ${sectionMembers.sectionId}`],
    [ownGuardrails, sql`true`],
  ] as const;
  await reconcileRecords(tx, { keptId, goneId });
  for (const [table, isSame] of ownedBy) {
    const isNew = sql`not exists (
      select from ${table} kept where kept.user_id = ${keptId} and ${isSame})`;
    await tx
      .update(table)
      .set({ userId: keptId })
      .where(and(eq(table.userId, goneId), isNew));
  }
  await updateDeadlinesOf(tx, keptId);
  await tx.update(accountLinks).set({ issuerId: keptId }).where(eq(accountLinks.issuerId, goneId));
  for (const table of [exerciseVersions, environments]) {
    await tx.update(table).set({ authorId: keptId }).where(eq(table.authorId, goneId));
  }
  await tx.update(exerciseJobs).set({ actorId: keptId }).where(eq(exerciseJobs.actorId, goneId));
  await tx
    .update(auditReviews)
    .set({ reviewerId: keptId })
    .where(eq(auditReviews.reviewerId, goneId));
}

/** Keeps the longer times, the sitting that began, the earlier giving up, and both comments. */
async function reconcileRecords(tx: Db, { keptId, goneId }: Pair): Promise<void> {
  const areTwins = sql`kept.user_id = ${keptId} and gone.user_id = ${goneId}
    and kept.assignment_id = gone.assignment_id`;
  await tx.execute(sql`
    delete from extensions kept using extensions gone
    where ${areTwins} and kept.due_at < gone.due_at`);
  await tx.execute(sql`
    update sittings own set extra_minutes = other.extra_minutes from sittings other
    where own.user_id in (${keptId}, ${goneId}) and other.user_id in (${keptId}, ${goneId})
      and own.assignment_id = other.assignment_id and own.extra_minutes < other.extra_minutes`);
  await tx.execute(sql`
    delete from sittings kept using sittings gone
    where ${areTwins} and kept.started_at is null and gone.started_at is not null`);
  await tx.execute(sql`
    delete from given_up_steps kept using given_up_steps gone
    where ${areTwins} and kept.exercise = gone.exercise and gone.at < kept.at`);
  await tx.execute(sql`
    update grade_overrides kept set mark = coalesce(kept.mark, gone.mark),
      comment = concat_ws(${"\n\n"}::text, nullif(kept.comment, ''), nullif(nullif(gone.comment, ''), kept.comment))
    from grade_overrides gone where ${areTwins} and kept.exercise = gone.exercise`);
}
