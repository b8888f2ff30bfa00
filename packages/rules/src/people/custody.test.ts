import { expect, test } from "vitest";
import { isLinkInForce, mayMakeLink, mayRename } from "./custody.ts";

const instructor = { id: "ida", isAdmin: false, teaches: ["unix"] };
const formerInstructor = { ...instructor, teaches: [] };
const administrator = { id: "root", isAdmin: true, teaches: [] };
const here = (role) => ({ courseId: "unix", role });
const elsewhere = (role) => ({ courseId: "law", role });
const account = (facts = {}) => ({
  id: "ann",
  isAdmin: false,
  isInstructor: false,
  homeCourseId: "unix",
  roles: [here("student")],
  claimed: true,
  hasIdentity: false,
  workedIn: ["unix"],
  ...facts,
});

test.each([
  ["their own student", {}, true],
  ["their own assistant", { roles: [here("assistant")] }, true],
  ["a fellow instructor", { roles: [here("instructor")] }, false],
  ["an instructor who is yet to come", { roles: [here("instructor")], claimed: false }, true],
  ["an administrator", { isAdmin: true }, false],
  ["someone who may create courses", { isInstructor: true }, false],
  ["someone with single sign-on", { hasIdentity: true }, false],
  ["an account that another course made", { homeCourseId: "law" }, false],
  ["an account that no course made", { homeCourseId: null }, false],
  ["someone who has left", { roles: [] }, false],
  ["someone with work in another course", { workedIn: ["unix", "law"] }, false],
  ["a student of two courses", { roles: [here("student"), elsewhere("student")] }, false],
  [
    "a new student of two courses",
    { roles: [here("student"), elsewhere("student")], claimed: false },
    true,
  ],
  [
    "a new assistant of another course",
    { roles: [here("student"), elsewhere("assistant")], claimed: false },
    false,
  ],
])("whether an instructor may make a link for %s", (_who, facts, may) => {
  expect(mayMakeLink(instructor, account(facts))).toBe(may);
  expect(mayMakeLink(administrator, account(facts))).toBe(true);
});

test("an invitation outlasts its sender's role, and a reset link does not", () => {
  const link = { issuer: formerInstructor, courseIds: ["unix"] };
  expect(isLinkInForce(link, account({ claimed: false }))).toBe(true);
  expect(isLinkInForce(link, account())).toBe(false);
  expect(isLinkInForce({ ...link, issuer: instructor }, account())).toBe(true);
});

test("only the command line's link still works once the account is an administrator's", () => {
  for (const claimed of [false, true]) {
    const promoted = account({ isAdmin: true, claimed });
    expect(isLinkInForce({ issuer: instructor, courseIds: ["unix"] }, promoted)).toBe(false);
    expect(isLinkInForce({ issuer: null, courseIds: null }, promoted)).toBe(true);
  }
});

test.each([
  ["themselves", { id: "ida", isInstructor: true }, true],
  ["another who may create courses", { isInstructor: true }, false],
  ["a shared student whom their course made", { roles: [elsewhere("student")] }, true],
  ["someone who is in no other course", { homeCourseId: null }, true],
  ["another course's student", { homeCourseId: "law", roles: [elsewhere("student")] }, false],
])("whether an instructor may rename %s", (_who, facts, may) => {
  expect(mayRename(instructor, account(facts))).toBe(may);
  expect(mayRename(administrator, account(facts))).toBe(true);
});
