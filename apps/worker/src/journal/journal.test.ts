import { LeaseLost, recentEvents } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { createHeldSession } from "@shellyard/testing/rows";
import { afterAll, expect, test, vi } from "vitest";
import { Journal } from "./journal.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const notice = (text) => ({ type: "session.notice", data: { kind: "test", text } });

function journalOf(lease) {
  const report = vi.fn();
  const services = {
    db,
    bus: { news: { publish() {} } },
    metrics: { count() {} },
    report,
  };
  return { journal: new Journal(services, lease), report };
}

test("what is noted while Postgres is away is stored once it is back, in order", async () => {
  const lease = await createHeldSession(db);
  const { journal } = journalOf(lease);
  using query = vi.spyOn(db.$client, "unsafe").mockImplementationOnce(() => {
    throw new Error("connect ECONNREFUSED");
  });
  journal.note(notice("first"));
  await journal.record(notice("second"));
  expect(query).toHaveBeenCalledTimes(3);
  const stored = await recentEvents(db, lease.sessionId, { types: ["session.notice"], limit: 9 });
  expect(stored).toMatchObject([notice("first"), notice("second")]);
});

test("a lost lease is not tried again", async () => {
  const { journal, report } = journalOf({
    ...(await createHeldSession(db)),
    epoch: 0,
  });
  using query = vi.spyOn(db.$client, "unsafe");
  journal.note(notice("late"));
  await expect.poll(() => report.mock.calls).toEqual([[expect.any(LeaseLost)]]);
  expect(query).toHaveBeenCalledOnce();
});
