import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { connect, endStalledTransactions, requeueOrphans } from "../../index.ts";
import { lockSession } from "./log.ts";

const { db, url, drop } = await createTestDatabase();
afterAll(drop);

/** Locks a session from another connection, and goes quiet until the test is over. */
async function stall(lease, options) {
  const { db: other, close } = connect(url, options);
  const [locked, over] = [Promise.withResolvers(), Promise.withResolvers()];
  const transaction = other.transaction(async (tx) => {
    locked.resolve(await lockSession(tx, lease));
    await over.promise;
  });
  const settled = Promise.allSettled([transaction]);
  onTestFinished(async () => {
    over.resolve();
    await settled;
    await close();
  });
  await locked.promise;
}

test("a worker that froze in a transaction is cut off, so that its session can move", async () => {
  const lease = await createHeldSession(db, "frozen");
  await stall(lease, { process: "worker frozen" });
  expect(await requeueOrphans(db)).toEqual([]);
  expect(await endStalledTransactions(db, 600)).toBe(0);

  await expect.poll(() => endStalledTransactions(db, 0)).toBe(1);
  await expect.poll(() => requeueOrphans(db)).toEqual([lease.sessionId]);
  await db.execute("update sessions set state = 'ended'");
});

test("the transaction of a program that is not the lab's is left alone", async () => {
  await stall(await createHeldSession(db), {});
  expect(await endStalledTransactions(db, 0)).toBe(0);
});
