import { checkPassword, createUser, describeSecondFactor, redeemLink } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test, vi } from "vitest";
import {
  addAdministrator,
  confirmUser,
  deleteUser,
  passwordLink,
  turnOffSecondFactor,
} from "./accounts.ts";

const { db, url, drop } = await createTestDatabase();
afterAll(async () => {
  vi.unstubAllEnvs();
  await drop();
});
vi.stubEnv("DATABASE_URL", url);
vi.stubEnv("SHELLYARD_PUBLIC_URL", "https://lab.example.edu");

const password = "a long password";
const use = ({ link }) =>
  redeemLink(db, { token: link.url.split("https://lab.example.edu/welcome#")[1], password });

test("a new administrator gets a link to the lab's public address", async () => {
  const user = await use(await addAdministrator("Admin@Example.edu", "Administrator"));
  expect(user).toMatchObject({ login: "admin@example.edu", name: "Administrator", isAdmin: true });
});

test("someone with an account becomes an administrator and keeps their password", async () => {
  await createUser(db, { login: "instructor", name: "Instructor", password });
  expect(await addAdministrator("instructor")).toEqual({ login: "instructor" });
  expect(await checkPassword(db, "instructor", password)).toMatchObject({ isAdmin: true });
});

test("someone who chose a login does not become its administrator, unless confirmed", async () => {
  const { id } = await createUser(db, { login: "dean", name: "Joiner", password });
  await db.execute(`update users set chosen_login = login where id = '${id}'`);
  expect(await addAdministrator("dean")).toHaveProperty("link");
  const joiner = await checkPassword(db, "dean", password);
  expect(joiner).toMatchObject({ id, isAdmin: false });
  expect(await confirmUser(joiner.login)).toMatchObject({
    id,
    login: "dean",
    role: "administrator",
  });
});

test("an account is deleted only with consent", async () => {
  await createUser(db, { login: "leaver", name: "Leaver", password });
  await expect(deleteUser("leaver", {})).rejects.toThrow("--yes");
  await deleteUser("leaver", { yes: true });
  expect(await checkPassword(db, "leaver", password)).toBeUndefined();
});

test("a link lets someone back in who has forgotten their password", async () => {
  const user = await createUser(db, { login: "student1", name: "Student 1", password: "lost" });
  await use(await passwordLink("student1"));
  expect(await checkPassword(db, "student1", password)).toEqual(user);
});

test("a second factor that is lost is turned off, and one that is not there is named", async () => {
  const { id } = await createUser(db, { login: "phoneless", name: "Phoneless", password });
  await db.execute(`insert into second_factors values ('${id}', 'sealed', now())`);
  expect((await describeSecondFactor(db, id)).secondFactor).toBe("on");
  await turnOffSecondFactor("Phoneless");
  expect((await describeSecondFactor(db, id)).secondFactor).toBe("off");
  await expect(turnOffSecondFactor("phoneless")).rejects.toThrow("no second factor");
});

test("a login that is unknown or malformed is named as the fault", async () => {
  await expect(passwordLink("nobody")).rejects.toThrow('Nobody has the login "nobody"');
  expect(() => addAdministrator("two words")).toThrow(/login .* no spaces/);
});
