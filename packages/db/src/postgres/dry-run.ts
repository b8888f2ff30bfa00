import type { Db } from "./connection.ts";

/** Thrown to undo a transaction that has gone well. */
class Undo extends Error {}

/** Makes a change and undoes it, so that a preview is refused as the real change would be. */
export async function runAndRollBack<Result>(
  db: Db,
  change: (tx: Db) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  await db
    .transaction(async (tx) => {
      result = await change(tx);
      throw new Undo();
    })
    .catch((error: unknown) => {
      if (!(error instanceof Undo)) throw error;
    });
  return result as Result;
}
