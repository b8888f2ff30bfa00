import { createTestDatabase } from "@shellyard/testing/database";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readCourseGuardrails } from "../coursework/guardrails/course.ts";
import { inviteFirstAdministrator } from "../people/accounts/links.ts";
import { findTokenHolder, issueToken } from "../people/accounts/tokens.ts";
import { checkPassword, createUser } from "../people/accounts/users.ts";
import { listCourses } from "../people/courses/courses.ts";
import type { Db } from "../postgres/connection.ts";
import { retireDemo, seedDemo } from "./demo.ts";

let db: Db;
let drop: () => Promise<void>;
beforeEach(async () => {
  ({ db, drop } = await createTestDatabase());
});
afterEach(() => drop());

const logIn = ({ login, password }) => checkPassword(db, login, password);

test("of two starts at once, one makes the demo, whose accounts all work", async () => {
  const [demo, ...others] = (await Promise.all([seedDemo(db), seedDemo(db)])).filter(Boolean);
  expect(others).toEqual([]);
  const accounts = [demo.instructor, ...demo.students];
  expect(new Set(accounts.map((account) => account.password)).size).toBe(4);
  for (const account of accounts) {
    const role = account === demo.instructor ? "instructor" : "student";
    const course = { id: demo.courseId, role, tutorMode: "do", dailyMessages: null };
    expect(await listCourses(db, (await logIn(account)).id)).toMatchObject([course]);
  }
  expect(await logIn(demo.instructor)).toMatchObject({ isAdmin: false });
  expect(await logIn(demo.administrator)).toMatchObject({ isAdmin: true });
  expect((await readCourseGuardrails(db, demo.courseId)).profile).toBe("beginner");
});

test("renewing keeps the course and its users, and ends their old passwords and logins", async () => {
  const before = await seedDemo(db);
  const user = await logIn(before.students[0]);
  const token = await issueToken(db, user.id, 60);
  const after = await seedDemo(db, { renew: true });
  expect(after.courseId).toBe(before.courseId);
  expect(await logIn(after.students[0])).toEqual(user);
  expect(await logIn(before.students[0])).toBeUndefined();
  expect(await findTokenHolder(db, token)).toBeUndefined();
});

test("the demo never takes over a real user's login", async () => {
  const real = { login: "student2", password: "their own" };
  const user = await createUser(db, { ...real, name: "Student" });
  await expect(seedDemo(db, { renew: true })).rejects.toThrow("SHELLYARD_DEMO=false");
  expect(await logIn(real)).toEqual(user);
  expect(await db.execute("select id from courses")).toHaveLength(0);
});

test("the demo has no administrator of its own in a lab that has one", async () => {
  await createUser(db, { login: "root", name: "Administrator", isAdmin: true });
  expect((await seedDemo(db)).administrator).toBeUndefined();
});

test("a retired demo has no way in and no administrator, until it is turned on again", async () => {
  const demo = await seedDemo(db);
  const token = await issueToken(db, (await logIn(demo.administrator)).id, 60, "a script");
  await retireDemo(db);
  for (const account of [demo.administrator, demo.instructor, ...demo.students]) {
    expect(await logIn(account)).toBeUndefined();
  }
  expect(await findTokenHolder(db, token)).toBeUndefined();
  expect(await inviteFirstAdministrator(db)).toBeDefined();

  const again = await seedDemo(db);
  expect(again.courseId).toBe(demo.courseId);
  expect(await logIn(again.administrator)).toMatchObject({ isAdmin: true });
});

test("a demo that comes back does not administer a lab that has its own administrator", async () => {
  await seedDemo(db);
  await retireDemo(db);
  await createUser(db, { login: "root", name: "Administrator", isAdmin: true });
  expect((await seedDemo(db)).administrator).toBeUndefined();
});
