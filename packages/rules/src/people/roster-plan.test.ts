import { expect, test } from "vitest";
import { newName, planRoster } from "./roster-plan.ts";

const row = (login, ids = {}, name = "Ann Lee", line = 2) => ({
  line,
  login,
  name,
  surname: null,
  ids,
});
const member = (login, ids = {}, more = {}) => ({
  id: login,
  login,
  chosenLogin: null,
  setAsideFor: null,
  name: "Ann Lee",
  surname: null,
  ids,
  role: "student",
  mayRename: true,
  ...more,
});

test.each([
  ["a student number", { studentId: "0041" }, { studentId: "41" }, "安 李", true],
  ["a number written with dashes", { studentId: "A12-345" }, { studentId: "a12345" }, null, true],
  ["a user name", { username: "NEW" }, {}, null, true],
  ["an address", { email: "a@example.edu" }, { email: "A@example.edu" }, null, true],
  ["an LMS number, after a marriage", { lmsId: "88101" }, { lmsId: "88101" }, "Ann Roy", true],
  ["a short LMS number and the name", { lmsId: "3" }, { lmsId: "3" }, "LEE Ánn", true],
  ["a student number, headed ID", { studentId: "88101" }, { lmsId: "88101" }, "Ann Lee", true],
  ["a row number", { lmsId: "3" }, { lmsId: "3" }, "Ann Roy", false],
  ["another LMS's number", { lmsId: "88101" }, { lmsId: "88101" }, "Bob Roy", false],
  [
    "an LMS number, with two student numbers",
    { lmsId: "88101", studentId: "1" },
    { lmsId: "88101", studentId: "2" },
    "Ann Lee",
    false,
  ],
  [
    "a user name, with two student numbers",
    { username: "new", studentId: "1" },
    { studentId: "2" },
    "Ann Lee",
    false,
  ],
  ["a placeholder", { studentId: "TBD" }, { studentId: "TBD" }, "Ann Lee", false],
  ["a name alone", {}, {}, "Ann Lee", false],
])("a row under a new login that shares %s", (_what, held, given, name, isSame) => {
  const { rows, absent } = planRoster([row("new", given, name)], [member("old", held)]);
  expect([rows[0].known?.id, absent.length]).toEqual(isSame ? ["old", 0] : [undefined, 1]);
});

test("a number that the file takes from one member may go to a newcomer", () => {
  const listed = [row("bob", { studentId: "41" }, "Bob Roy"), row("ann", { studentId: "14" })];
  const { rows, repeats } = planRoster(listed, [member("ann", { studentId: "41" })]);
  expect([rows.map(({ known }) => known?.id), repeats]).toEqual([[undefined, "ann"], []]);
});

test("a number that several rows or several members share matches nobody", () => {
  const ids = { studentId: "999" };
  const known = (rows, people) => planRoster(rows, people).rows.map((each) => each.known);
  expect(known([row("a", ids), row("b", ids)], [member("c", ids)])).toEqual([undefined, undefined]);
  expect(known([row("a", ids)], [member("b", ids), member("c", ids)])).toEqual([undefined]);
});

test("of a class that was doubled, the accounts that the file does not name are absent", () => {
  const ids = { studentId: "7" };
  const { absent } = planRoster([row("a", ids)], [member("a", ids), member("b", ids)]);
  expect(absent).toMatchObject([{ id: "b" }]);
});

test("two rows that are one member are imported once", () => {
  const rows = [row("a@example.edu"), row("ann", {}, null, 3)];
  const plan = planRoster(rows, [member("a@example.edu", { username: "ann" })]);
  expect(plan.repeats).toEqual([{ line: 3, reason: "is the same person as line 2" }]);
});

test("identifiers add up, and a number keeps its zeros", () => {
  const people = [member("a", { studentId: "007", email: "a@example.edu" })];
  const [{ ids }] = planRoster([row("a", { studentId: "7", lmsId: "41" })], people).rows;
  expect(ids).toEqual({ studentId: "007", email: "a@example.edu", lmsId: "41" });
});

test.each([
  ["login", row("ann"), {}],
  ["user name", row("a@example.edu", { username: "Ann" }), {}],
  ["student number", row("other", { studentId: "7" }), { studentId: "7" }],
])("an account with a chosen login is never the person whose %s it has", (_what, student, ids) => {
  const { rows, absent } = planRoster([student], [member("ann", ids, { chosenLogin: "ann" })]);
  expect([rows[0].known, rows[0].unproven.id, absent]).toEqual([undefined, "ann", []]);
});

test.each([
  [{}, false, undefined],
  [{}, true, "Anne Lee"],
  [{ name: "a" }, false, "Anne Lee"],
  [{ mayRename: false }, true, undefined],
])("a member %j, with updateNames %s, is renamed to %s", (known, updateNames, expected) => {
  const [planned] = planRoster([row("a", {}, "Anne Lee")], [member("a", {}, known)]).rows;
  expect(newName(planned, { updateNames })?.name).toBe(expected);
});
