import { expect, test } from "vitest";
import { identityFrom, withUserInfo } from "./claims.ts";

test("UserInfo cannot verify an address other than its own", () => {
  const token = { iss: "provider", sub: "1", email: "a@example.edu" };
  const admit = (email) =>
    identityFrom(withUserInfo(token, { sub: "1", email, email_verified: true }), "email");
  expect(admit("a@example.edu").login).toBe("a@example.edu");
  expect(() => admit("b@example.edu")).toThrow("has not verified a@example.edu");
});
