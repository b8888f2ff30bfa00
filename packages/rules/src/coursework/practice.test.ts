import { expect, test } from "vitest";
import { type OwnAssignment, whyNoPractice } from "./practice.ts";

function set(slug: string, { passed = true, reading = false, ...terms } = {}): OwnAssignment {
  const exercises = [{ slug, title: slug, passed, reading }];
  return { exam: false, resultsHeld: false, sitting: null, exercises, ...terms };
}
const exam = (state: string, passed = true) => set("b", { exam: true, sitting: { state }, passed });

test.each([
  ["a pass", [set("b")]],
  ["a pass in one of two assignments", [set("b"), set("b", { passed: false })]],
  ["a pass, and an exam that is over", [set("b"), exam("over", false)]],
  ["a solved earlier step", [set("a"), set("b")]],
  ["an earlier step that is a reading", [set("a", { reading: true, passed: false }), set("b")]],
])("practice is offered after %s", (_, assignments) => {
  expect(whyNoPractice(assignments, "b", ["a"])).toBeUndefined();
});

test.each([
  ["nothing assigned", [], /from its assignment/],
  ["no pass", [set("b", { passed: false })], /Once you have solved it/],
  ["a reading", [set("b", { reading: true })], /reading/],
  ["a held pass", [set("b", { resultsHeld: true })], /held/],
  ["a held failure", [set("b", { resultsHeld: true, passed: false })], /held/],
  ["results held elsewhere", [set("b"), set("b", { resultsHeld: true })], /held/],
  ["an exam alone", [exam("over")], /exam/],
  ["a pass only in an exam", [exam("over"), set("b", { passed: false })], /solved it/],
  ["an exam still to sit", [set("b"), exam("waiting", false)], /exam/],
  ["an unsolved earlier step", [set("a", { passed: false }), set("b")], /give away "a"/],
  ["a held earlier step", [set("a", { resultsHeld: true }), set("b")], /give away "a"/],
])("practice is refused with %s", (_, assignments, reason) => {
  expect(whyNoPractice(assignments, "b", ["a"])).toMatch(reason);
});
