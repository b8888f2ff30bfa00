import { randomUUID } from "node:crypto";
import {
  claimNextSession,
  createCourse,
  createUser,
  openSession,
  registerWorker,
  setMember,
} from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { PoolSchedule } from "./pool-schedule.ts";

const placesInSpareMemory = vi.fn();

const { db, drop } = await createTestDatabase();
afterAll(drop);

const MINUTE = 60_000;
const USUAL = { size: 3, expected: 0, most: 3 };

const courseId = await createCourse(db, { title: "Unix" });
const people = await Array.fromAsync(
  ["instructor", ...Array(12).fill("student")],
  async (role, index) => {
    const { id } = await createUser(db, { login: `person${index}`, name: "Someone" });
    await setMember(db, courseId, id, role);
    return id;
  },
);
for (const [name, capacity] of Object.entries({ ours: 100, larger: 300 })) {
  await registerWorker(db, { name, capacity, life: randomUUID() }, 600);
}
await db.execute(`insert into assignments (course_id, title)
  values ('${courseId}', 'One'), ('${courseId}', 'Two')`);

beforeEach(async () => {
  placesInSpareMemory.mockReturnValue(Infinity);
  await db.execute("update courses set archived = false");
  await db.execute("update assignments set opens_at = null");
});

const opensIn = (minutes) =>
  db.execute(`update assignments set opens_at = now() + interval '${minutes} minutes'`);

/** Returns a function that gives the size of the pool at a minute. */
function scheduleWith(settings, warm = 0) {
  const host = { warmOf: () => warm, setPoolSize: vi.fn() };
  const builds = { isAtHand: () => true };
  const schedule = new PoolSchedule(
    { db, host, builds, settings, capacity: 100 },
    placesInSpareMemory,
  );
  return async (minute, load) => {
    await schedule.update({ vacancies: 100, arrivals: 0, ...load }, minute * MINUTE);
    return host.setPoolSize.mock.lastCall[0];
  };
}

test("the pool grows by this worker's share of a class, and shrinks a while after it", async () => {
  const poolAt = scheduleWith({ SHELLYARD_POOL_SIZE: 3 });
  expect(await poolAt(0), "for drafts").toEqual(USUAL);
  await opensIn(12);
  expect(await poolAt(0), "too early").toEqual(USUAL);

  await opensIn(9);
  expect((await poolAt(0)).expected, "a quarter of twelve").toBe(3);
  expect((await poolAt(0, { vacancies: 1 })).expected, "on a nearly full worker").toBe(1);
  await opensIn(-14);
  expect((await poolAt(2)).expected, "for latecomers").toBe(3);
  await opensIn(-16);
  expect(await poolAt(3), "just afterwards").toEqual({ ...USUAL, most: 103 });
  expect(await poolAt(5), "later").toEqual(USUAL);

  await opensIn(9);
  await db.execute("update courses set archived = true");
  expect(await poolAt(20), "for an archived course").toEqual(USUAL);
});

test("unless its size is set, the pool follows the students who have no sandbox", async () => {
  const poolAt = scheduleWith({});
  expect(await poolAt(0)).toEqual({ size: 3, expected: 3, most: 6 });
  expect(await poolAt(0, { arrivals: 3 }), "in a rush").toEqual({ size: 3, expected: 0, most: 6 });

  for (const userId of people.slice(1, 5)) await openSession(db, { userId, courseId });
  expect((await poolAt(1)).expected, "those in the queue count").toBe(3);
  while (await claimNextSession(db, "ours"));
  expect((await poolAt(2)).expected).toBe(2);

  placesInSpareMemory.mockReturnValue(-5);
  expect(await poolAt(3), "when memory is short").toEqual(USUAL);
});

test("a pool that has used the spare memory neither grows nor shrinks", async () => {
  const poolAt = scheduleWith({ SHELLYARD_POOL_SIZE: 3 }, 4);
  await poolAt(0);
  await opensIn(9);
  placesInSpareMemory.mockReturnValue(0);
  expect(await poolAt(0)).toEqual({ size: 3, expected: 1, most: 4 });
});
