import type { Db } from "@shellyard/db";

const UNDO = new Error("The change was only tried.");

/** Runs a transaction. `undo` rolls it back, so a dry run finds the errors that a real one would. */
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
