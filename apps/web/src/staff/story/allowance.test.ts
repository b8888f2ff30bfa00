import { expect, test } from "vitest";
import { whoAllowed } from "./allowance.ts";

const ran = { exitCode: 0, output: "", timedOut: false };

test.each([
  ["run", { result: ran }, /^Allowed by the guardrails without asking \(rule: r\)\.$/],
  ["ask", { approval: "approved", result: ran }, /^Approved by the student[^.]*\.$/],
  ["ask", { approval: "approved" }, /^Approved by the student.*No result/],
  ["ask", { approval: "declined" }, /^Not run: the student declined/],
  ["ask", { approval: "expired" }, /^Not run: the student did not answer/],
  ["ask", { approval: "waiting" }, /^Not run yet/],
  ["ask", {}, /^Not run/],
  ["ask", { suggested: true }, /left for the student/],
  ["refuse", {}, /refused it \(rule: r\)/],
])("a decision to %s with %j is told as %s", (decision, sequel, words) => {
  const nothing = { approval: null, suggested: false, result: null };
  expect(whoAllowed({ decision, rule: "r" }, { ...nothing, ...sequel })).toMatch(words);
});
