import type { Db } from "@shellyard/db";

const UNDO = new Error("The change was only tried.");

/** Runs a transaction. With `undo` it is rolled back at its end, having met every refusal. */
export async function transactOrTry(
  db: Db,
  { undo }: { undo: boolean },
  work: (tx: Db) => Promise<void>,
): Promise<void> {
  try {
    await db.transaction(async (tx) => {
      await work(tx);
      if (undo) throw UNDO;
    });
  } catch (error) {
    if (error !== UNDO) throw error;
  }
}
