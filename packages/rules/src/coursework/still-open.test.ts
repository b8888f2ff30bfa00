import { expect, test } from "vitest";
import { isOpenForMarks, requireTimeLeft, whyExerciseClosed } from "./still-open.ts";

const NOW = new Date("2030-05-01T12:00Z");
const [EARLIER, LATER] = ["2030-05-01T11:00Z", "2030-05-01T13:00Z"];
const session = { exercise: "grep", assignmentId: "week-1", practice: false, role: "student" };
const assignment = (terms = {}) => ({
  id: "week-1",
  title: "Week 1",
  dueAt: null,
  minutes: null,
  exam: false,
  sitting: null,
  exercises: [{ slug: "grep", weight: 1 }],
  ...terms,
});
const timed = (sitting) => assignment({ minutes: 30, sitting });

test.each([
  ["late work", session, assignment({ dueAt: EARLIER })],
  ["work on a running clock", session, timed({ state: "running", startedAt: EARLIER })],
  ["an instructor's trial", { ...session, assignmentId: null, role: "instructor" }, assignment()],
])("%s is open", (_what, own, theirs) => {
  expect(whyExerciseClosed(own, [theirs])).toBeUndefined();
});

test.each([
  ["its owner has left", { ...session, role: undefined }, assignment()],
  ["a student has it outside an assignment", { ...session, assignmentId: null }, assignment()],
  ["its assignment is hidden", session, assignment({ id: "week-2" })],
  ["it was taken out", session, assignment({ exercises: [] })],
  ["its clock was never started", session, timed({ state: "waiting" })],
])("an exercise is closed if %s", (_why, own, theirs) => {
  expect(whyExerciseClosed(own, [theirs])).toContain("closed this exercise");
});

test.each([
  [{ startedAt: null }, "Ask your instructor for an extension"],
  [{ startedAt: EARLIER }, "is up"],
  [{ startedAt: EARLIER, handedIn: true }, "You have handed in"],
])("a sitting that is over as %o says: %s", (clock, words) => {
  const over = timed({ state: "over", ...clock });
  expect(whyExerciseClosed(session, [over])).toContain(words);
  expect(() => requireTimeLeft(over)).toThrow(words);
});

test.each([
  [{}, true],
  [{ dueAt: LATER }, true],
  [{ dueAt: EARLIER }, false],
  [{ dueAt: EARLIER, sitting: { state: "running", startedAt: EARLIER } }, true],
  [{ dueAt: LATER, sitting: { state: "over", startedAt: EARLIER } }, false],
  [{ exercises: [{ slug: "reading", weight: 0 }] }, false],
])("whether an assignment with %j is open for marks", (terms, open) => {
  expect(isOpenForMarks(assignment(terms), NOW)).toBe(open);
});
