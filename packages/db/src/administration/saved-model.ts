import type { ModelChoice } from "@shellyard/protocol";
import { eq } from "drizzle-orm";
import { auditEveryCourse } from "../audit/every-course.ts";
import type { Db } from "../postgres/connection.ts";
import { readLabValue, writeLabValue } from "../postgres/lab-values.ts";
import { labValues } from "../schema/lab.ts";

const KEY = "model";

/** What an administrator saved on the Model page. The key is there only in encrypted form. */
export type SavedModel = ModelChoice & { sealedKey?: string | undefined };

export async function readSavedModel(db: Db): Promise<SavedModel | undefined> {
  return (await readLabValue(db, KEY)) as SavedModel | undefined;
}

/** Stores the same key under another secret, which is no change for an audit to record. */
export function replaceSealedKey(db: Db, saved: SavedModel, sealedKey: string): Promise<void> {
  return writeLabValue(db, KEY, { ...saved, sealedKey });
}

/**
 * Replaces the saved settings, or with `undefined` removes them. This decides where every course's
 * messages go, so every course's audit gets the reason.
 */
export function saveModel(
  db: Db,
  saved: SavedModel | undefined,
  { actorId, reason }: { actorId: string; reason: string },
): Promise<void> {
  return db.transaction(async (tx) => {
    if (saved) await writeLabValue(tx, KEY, saved);
    else await tx.delete(labValues).where(eq(labValues.key, KEY));
    if (reason) await auditEveryCourse(tx, { actorId, rule: "model-settings", reason });
  });
}
