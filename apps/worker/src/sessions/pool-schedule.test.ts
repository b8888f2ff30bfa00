import { randomUUID } from "node:crypto";
import { createCourse, createUser, registerWorker, setMember } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test, vi } from "vitest";
import { PoolSchedule } from "./pool-schedule.ts";

const { db, drop } = await createTestDatabase();
afterAll(drop);

const MINUTE = 60_000;

test("the pool grows by this worker's share of a class, and shrinks a while after it", async () => {
  const courseId = await createCourse(db, { title: "Unix" });
  for (const [index, role] of ["instructor", ...Array(8).fill("student")].entries()) {
    const { id } = await createUser(db, { login: `person${index}`, name: "Someone" });
    await setMember(db, courseId, id, role);
  }
  for (const [name, capacity] of Object.entries({ ours: 100, larger: 300 })) {
    await registerWorker(db, { name, capacity, life: randomUUID() }, 600);
  }
  await db.execute(`insert into assignments (course_id, title)
    values ('${courseId}', 'One'), ('${courseId}', 'Two')`);
  const opensIn = (minutes) =>
    db.execute(`update assignments set opens_at = now() + interval '${minutes} minutes'`);

  const setPoolSize = vi.fn((size, most) => ({ size, most }));
  const settings = { SHELLYARD_POOL_SIZE: 3 };
  const schedule = new PoolSchedule({ db, host: { setPoolSize }, settings, capacity: 100 });
  const poolAt = (minute, vacancies = 100) =>
    schedule.update(vacancies, minute * MINUTE).then(() => setPoolSize.mock.results.at(-1).value);

  const usual = { size: 3, most: 3 };
  expect(await poolAt(0), "for drafts").toEqual(usual);
  await opensIn(0);
  expect(await poolAt(0), "for what opened unannounced").toEqual(usual);
  await opensIn(12);
  expect(await poolAt(0), "too early").toEqual(usual);

  await opensIn(9);
  expect((await poolAt(0)).size, "two each, for a quarter of eight").toBe(3 + 4);
  expect((await poolAt(0, 1)).size, "on a worker that is nearly full").toBe(3 + 1);
  await opensIn(-1);
  expect(await poolAt(14), "for latecomers").toEqual({ size: 3, most: 103 });
  expect(await poolAt(16), "afterwards").toEqual(usual);

  await opensIn(9);
  await db.execute("update courses set archived = true");
  expect(await poolAt(20), "for an archived course").toEqual(usual);
});
