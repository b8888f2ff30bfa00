import { isTimed, LabError } from "@shellyard/protocol";
import { effectOnSitting } from "@shellyard/rules";
import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { extensionOf } from "../../coursework/deadlines/extension-of.ts";
import { opensAtFor } from "../../coursework/deadlines/student-due-times.ts";
import { timeTermColumns } from "../../coursework/deadlines/time-terms.ts";
import { storeSitting } from "../../coursework/exams/sittings.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { assignments, extensions } from "../../schema/assignments.ts";
import { sittings } from "../../schema/exams.ts";

/**
 * For students whose sections have changed, and whose deadlines have not yet. Refuses to cut a
 * running clock short, and keeps the end of one that is over where it was.
 */
export async function protectSittings(
  tx: Db,
  assignmentIds: string[],
  userIds: string[],
): Promise<void> {
  const started = await tx
    .select({
      ...timeTermColumns(users.id),
      opensAt: opensAtFor(users.id),
      title: assignments.title,
      login: users.login,
      sitting: sittings,
    })
    .from(sittings)
    .innerJoin(assignments, eq(assignments.id, sittings.assignmentId))
    .innerJoin(users, eq(users.id, sittings.userId))
    .leftJoin(extensions, extensionOf(users.id))
    .where(
      and(
        inArray(assignments.id, assignmentIds),
        inArray(users.id, userIds),
        isNotNull(sittings.startedAt),
      ),
    );
  const now = new Date();
  for (const { sitting, title, login, ...terms } of started.filter(isTimed)) {
    const effect = effectOnSitting(terms, sitting, now);
    if (effect === "cut") {
      const fault = `${login} is sitting "${title}", and this would cut their time short.`;
      throw new LabError("conflict", `${fault} Move them once it has ended.`);
    }
    const { assignmentId, userId, endsAt } = sitting;
    if (effect === "rewritten")
      await storeSitting(tx, { assignmentId, userId }, { handedInAt: endsAt });
  }
}
