import { LabError, type PersonChange } from "@shellyard/protocol";
import { mayRename } from "@shellyard/rules";
import { eq } from "drizzle-orm";
import { describeChanges } from "../../audit/changes.ts";
import type { Db } from "../../postgres/connection.ts";
import { users } from "../../schema/accounts.ts";
import { auditAccount } from "./audit.ts";
import { readCustodian, readCustodyFacts } from "./custody-facts.ts";
import { requireAccount } from "./users.ts";

/** Corrects a name in every course. A new name without a surname sorts by its last word. */
export function renameUser(
  db: Db,
  { userId, actorId }: { userId: string; actorId: string },
  given: PersonChange,
): Promise<void> {
  return db.transaction(async (tx) => {
    if (!given.name && !given.surname) return;
    const { name, surname } = await requireAccount(tx, userId, { lock: true });
    const change = { name: given.name ?? name, surname: given.surname ?? null };
    const reason = describeChanges({ name, surname }, change);
    if (!reason) return;
    const account = await readCustodyFacts(tx, userId);
    if (!account || !mayRename(await readCustodian(tx, actorId), account)) {
      throw new LabError(
        "forbidden",
        "This account belongs to another course, whose instructors or an administrator can rename it.",
      );
    }
    await tx.update(users).set(change).where(eq(users.id, userId));
    await auditAccount(tx, userId, { actorId, rule: "name-changed", reason });
  });
}
