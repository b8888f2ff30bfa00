import { type AccountView, LabError } from "@shellyard/protocol";
import { waitAfterWrongCodes } from "@shellyard/rules";
import { and, eq, isNotNull, isNull, ne, type SQL } from "drizzle-orm";
import type { Db } from "../../postgres/connection.ts";
import { only } from "../../postgres/rows.ts";
import { secondFactors, tokens, users } from "../../schema/accounts.ts";
import { auditAccount } from "./audit.ts";
import { readableSecret } from "./readable-secret.ts";
import { hasSecondFactor, lacksRequiredFactor } from "./second-factor-rule.ts";
import { hashOf } from "./tokens.ts";

const RECOVERY_CODES = 10;

/** A code as it was typed, and a way to find the time step for which a key gives it, if any. */
export interface OfferedCode {
  text: string;
  stepOf(sealedKey: string): number | undefined;
}

export type CodeOutcome = "right" | "wrong" | "no-second-factor" | { waitUntil: Date };

const ownedBy = (userId: string): SQL => eq(secondFactors.userId, userId);
const inUse = isNotNull(secondFactors.confirmedAt);
// Nearly 80 random bits, so a fast hash will do, and guesses need no limit.
const recoveryHash = (code: string): string => hashOf(code.toLowerCase().replace(/[\s-]/g, ""));

export async function describeSecondFactor(
  db: Db,
  userId: string,
): Promise<Pick<AccountView, "secondFactor" | "recoveryCodesLeft">> {
  const { isOn, isRequired, hashes } = only(
    await db
      .select({
        isOn: hasSecondFactor,
        isRequired: lacksRequiredFactor,
        hashes: secondFactors.recoveryHashes,
      })
      .from(users)
      .leftJoin(secondFactors, eq(secondFactors.userId, users.id))
      .where(eq(users.id, userId)),
  );
  const secondFactor = isOn ? "on" : isRequired ? "required" : "off";
  return { secondFactor, recoveryCodesLeft: hashes?.length ?? 0 };
}

/** Keeps a new key, which counts for nothing until it is confirmed. */
export async function beginSecondFactor(db: Db, userId: string, sealedKey: string): Promise<void> {
  const kept = await db
    .insert(secondFactors)
    .values({ userId, sealedKey })
    .onConflictDoUpdate({
      target: secondFactors.userId,
      set: { sealedKey },
      setWhere: isNull(secondFactors.confirmedAt),
    })
    .returning();
  if (kept.length === 0) {
    throw new LabError("conflict", "You have a second factor. To change it, turn it off first.");
  }
}

/** Turns it on, ends the account's other logins, and gives the recovery codes. */
export function confirmSecondFactor(
  db: Db,
  { userId, tokenId }: { userId: string; tokenId: string },
  code: OfferedCode,
): Promise<string[]> {
  return db.transaction(async (tx) => {
    const begun = and(ownedBy(userId), isNull(secondFactors.confirmedAt));
    const [factor] = await tx.select().from(secondFactors).where(begun).for("update");
    if (!factor) throw new LabError("conflict", "No second factor is being set up. Begin again.");
    const lastStep = code.stepOf(factor.sealedKey);
    if (lastStep === undefined) {
      throw new LabError("invalid", "That is not the app's code. Check that its clock is right.");
    }
    await tx.update(secondFactors).set({ lastStep, confirmedAt: new Date() }).where(begun);
    await tx
      .delete(tokens)
      .where(and(eq(tokens.userId, userId), isNull(tokens.name), ne(tokens.id, tokenId)));
    const reason = "Turned on a second factor.";
    await auditAccount(tx, userId, { actorId: userId, rule: "second-factor-added", reason });
    return renewRecoveryCodes(tx, userId);
  });
}

/** Replaces the recovery codes. This is the only time that they can be read. */
export async function renewRecoveryCodes(db: Db, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => readableSecret(4));
  const recoveryHashes = codes.map(recoveryHash);
  await db.update(secondFactors).set({ recoveryHashes }).where(ownedBy(userId));
  return codes;
}

/** Uses a code up. A recovery code works during a wait, so that no guesser locks the owner out. */
export function spendCode(db: Db, userId: string, code: OfferedCode): Promise<CodeOutcome> {
  return db.transaction(async (tx) => {
    const own = and(ownedBy(userId), inUse);
    const [factor] = await tx.select().from(secondFactors).where(own).for("update");
    if (!factor) return "no-second-factor";
    const store = (change: Partial<typeof factor>) =>
      tx.update(secondFactors).set(change).where(own);
    const cleared = { wrongInARow: 0, waitUntil: null };

    const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== recoveryHash(code.text));
    if (recoveryHashes.length < factor.recoveryHashes.length) {
      await store({ ...cleared, recoveryHashes });
      return "right";
    }
    if (factor.waitUntil && factor.waitUntil > new Date()) return { waitUntil: factor.waitUntil };
    const lastStep = code.stepOf(factor.sealedKey);
    if (lastStep !== undefined && lastStep > factor.lastStep) {
      await store({ ...cleared, lastStep });
      return "right";
    }
    const wrongInARow = factor.wrongInARow + 1;
    const wait = waitAfterWrongCodes(wrongInARow);
    await store({ wrongInARow, waitUntil: wait ? new Date(Date.now() + wait * 1_000) : null });
    return "wrong";
  });
}

/** `actorId` is null on the lab's own command line. */
export function removeSecondFactor(db: Db, userId: string, actorId: string | null): Promise<void> {
  return db.transaction(async (tx) => {
    const removed = await tx
      .delete(secondFactors)
      .where(and(ownedBy(userId), inUse))
      .returning();
    if (removed.length === 0) throw new LabError("not_found", "That account has no second factor.");
    const reason = "Turned off the second factor.";
    await auditAccount(tx, userId, { actorId, rule: "second-factor-removed", reason });
  });
}

/** For a merge, in which the password of the account that goes is the one that stays. */
export async function moveSecondFactor(tx: Db, fromId: string, toId: string): Promise<void> {
  if ((await tx.$count(secondFactors, and(ownedBy(fromId), inUse))) === 0) return;
  await tx.delete(secondFactors).where(ownedBy(toId));
  await tx.update(secondFactors).set({ userId: toId }).where(ownedBy(fromId));
}
