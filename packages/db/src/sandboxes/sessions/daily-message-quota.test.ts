import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test } from "vitest";
import * as q from "../../index.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

test("only today's turns that used the model count against a quota", async () => {
  const lease = await createHeldSession(db);
  const session = await q.findSession(db, lease.sessionId);
  const turn = async (tokens) => {
    const turnId = await q.submitTurn(db, session.id, { text: "hello", mode: "do" });
    await q.appendEvent(db, lease, {
      type: "turn.ended",
      data: { turnId, outcome: "answered", tokens },
    });
  };
  expect(await q.messagesLeft(db, session)).toBeNull();

  await db.execute("update courses set daily_messages = 3, time_zone = 'Pacific/Auckland'");
  await turn({ input: 9, output: 1 });
  await db.execute("update turns set created_at = now() - interval '25 hours'");
  await turn({ input: 9, output: 1 });
  await turn(undefined);
  expect(await q.messagesLeft(db, session)).toBe(2);
});
