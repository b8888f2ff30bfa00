import { newLogin } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { identityProves, proofOf, requireProofForStaff, setAsideLogin } from "./login-proof.ts";

const chosen = { login: "ann", chosenLogin: "ann" };
const aside = { login: "ann~1", chosenLogin: "ann" };
const unclaimed = { id: "listed", login: "ann", claimed: false };
const inUse = { ...unclaimed, claimed: true };

test("only an account whose login was not chosen can join the staff", () => {
  const accounts = [{ login: "ann", chosenLogin: null }, chosen, aside];
  expect(accounts.map(proofOf)).toEqual(["proven", "chosen", "set-aside"]);
  expect(() => requireProofForStaff({ login: "ann", proof: "proven" })).not.toThrow();
  for (const proof of ["chosen", "set-aside"]) {
    expect(() => requireProofForStaff({ login: "ann", proof })).toThrow("join code");
  }
});

test("the longest login is still a login once it is set aside", () => {
  const login = setAsideLogin(`a${"😀".repeat(159)}`, "abcdef");
  expect(newLogin.parse(login)).toMatch(/~abcdef$/);
});

test.each([
  ["the login that it chose", "ann", chosen, undefined, true],
  ["another login", "bob", chosen, undefined, false],
  ["the login of a listed account that is unused", "ann", aside, unclaimed, true],
  ["a login that is not the listed one", "ann", aside, { ...unclaimed, login: "a@b.edu" }, false],
  ["the login of a listed account that is in use", "ann", aside, inUse, false],
  ["the listed account's own identity", "other", aside, { ...inUse, id: "holder" }, true],
])("signing on with %s", (_what, login, account, listed, proves) => {
  expect(identityProves({ holderId: "holder", login }, account, listed)).toBe(proves);
});
