import { LabError } from "@shellyard/protocol";
import { and, eq, ne, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { appendAudit } from "../../audit/chain.ts";
import { writeRanges } from "../../audit/ranges.ts";
import { lockMembership } from "../../enrolment/members/enrolment.ts";
import {
  lockAdministrators,
  requireAnotherAdministrator,
  requireLabUser,
} from "../../people/accounts/lab-users.ts";
import { keepInvitationsOf } from "../../people/accounts/links.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { audit } from "../../schema/audit.ts";
import { courses, memberships } from "../../schema/courses.ts";
import { eraseRecords } from "./erasure.ts";
import { listRecordKeepers } from "./records.ts";

/** Erases someone from every course, and deletes their account. The command line has no `actorId`. */
export function deleteAccount(
  db: Db,
  { userId, actorId }: { userId: string; actorId: string | null },
): Promise<void> {
  return db.transaction(async (tx) => {
    if (userId === actorId) {
      throw new LabError(
        "conflict",
        "You cannot delete your own account. Ask another administrator.",
      );
    }
    await lockAdministrators(tx);
    const user = await requireLabUser(tx, userId);
    await requireAnotherAdministrator(tx, user);
    // Courses are locked in one order, and before the account, as those who add members lock them.
    for (const courseId of await coursesHolding(tx, userId)) await lockMembership(tx, courseId);
    await tx.select({ id: users.id }).from(users).where(eq(users.id, userId)).for("update");
    await requireOtherInstructors(tx, user);

    for (const courseId of await coursesHolding(tx, userId)) {
      const { count, blanked } = await eraseRecords(tx, { courseId, userId });
      const reason = `Deleted one person's records and account. Rows blanked: ${count}.`;
      await appendAudit(tx, {
        courseId,
        actorId,
        kind: "erasure",
        rule: "erasure",
        reason,
        blanked,
      });
    }
    await keepNameInAudit(tx, user, actorId);
    await keepInvitationsOf(tx, userId);
    await tx.delete(users).where(eq(users.id, userId));
  });
}

async function coursesHolding(tx: Db, userId: string): Promise<string[]> {
  return (await listRecordKeepers(tx, userId)).map(({ courseId }) => courseId).sort();
}

async function requireOtherInstructors(tx: Db, user: { id: string; login: string }): Promise<void> {
  const others = alias(memberships, "others");
  const colleagues = tx
    .select()
    .from(others)
    .where(
      and(
        eq(others.courseId, courses.id),
        eq(others.role, "instructor"),
        ne(others.userId, user.id),
      ),
    );
  const alone = await tx
    .select({ title: courses.title })
    .from(memberships)
    .innerJoin(courses, eq(courses.id, memberships.courseId))
    .where(
      and(
        eq(memberships.userId, user.id),
        eq(memberships.role, "instructor"),
        notExists(colleagues),
      ),
    );
  if (alone.length === 0) return;
  const titles = alone.map(({ title }) => `"${title}"`).join(", ");
  throw new LabError(
    "conflict",
    `${user.login} is the only instructor of ${titles}. Add another one first.`,
  );
}

/** What someone did as staff stays in the audit, which would otherwise no longer say who did it. */
async function keepNameInAudit(
  tx: Db,
  user: { id: string; login: string },
  actorId: string | null,
): Promise<void> {
  const acted = await tx
    .select({ courseId: audit.courseId, seqs: sql<number[]>`array_agg(${audit.seq})` })
    .from(audit)
    .where(eq(audit.actorId, user.id))
    .groupBy(audit.courseId)
    .orderBy(audit.courseId);
  for (const { courseId, seqs } of acted) {
    const reason = `Deleted the account of ${user.login}, who acted as staff in rows ${writeRanges(seqs)}.`;
    await appendAudit(tx, { courseId, actorId, kind: "staff", rule: "account-deleted", reason });
  }
}
