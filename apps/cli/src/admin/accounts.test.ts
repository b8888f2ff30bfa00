import { checkPassword, createUser, redeemLink } from "@shellyard/db";
import { createTestDatabase } from "@shellyard/testing/database";
import { afterAll, expect, test, vi } from "vitest";
import { addAdministrator, passwordLink } from "./accounts.ts";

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

test("a link lets someone back in who has forgotten their password", async () => {
  const user = await createUser(db, { login: "student1", name: "Student 1", password: "lost" });
  await use(await passwordLink("student1"));
  expect(await checkPassword(db, "student1", password)).toEqual(user);
});

test("a login that is unknown or malformed is named as the fault", async () => {
  await expect(passwordLink("nobody")).rejects.toThrow('Nobody has the login "nobody"');
  expect(() => addAdministrator("two words")).toThrow(/login .* no spaces/);
});
