import { expect, test } from "vitest";
import { hashPassword, verifyPassword } from "./passwords.ts";

test("a hash is salted, and verifies its own password and no other", async () => {
  const [first, second] = await Promise.all([hashPassword("secret"), hashPassword("secret")]);
  expect(first).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(first).not.toBe(second);
  expect(await verifyPassword("secret", first)).toBe(true);
  expect(await verifyPassword("Secret", first)).toBe(false);
});

test("a hash of another cost verifies: a vector of the Argon2 reference implementation", async () => {
  const hash =
    "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4";
  expect(await verifyPassword("password", hash)).toBe(true);
});

test("an accented letter is the same however a keyboard spells it", async () => {
  expect(await verifyPassword("cafe\u0301", await hashPassword("caf\u00e9"))).toBe(true);
});

test.each([null, "", "secret"])("nothing verifies against %j", async (stored) => {
  expect(await verifyPassword(stored ?? "", stored)).toBe(false);
});
