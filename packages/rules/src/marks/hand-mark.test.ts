import { expect, test } from "vitest";
import { attemptToMark, combineMarks, markingState } from "./hand-mark.ts";

const ON_TIME = new Date("2026-03-01T11:00Z");
const A_DAY_LATE = new Date("2026-03-01T13:00Z");
const terms = {
  dueAt: new Date("2026-03-01T12:00Z"),
  extendedTo: null,
  latePercent: 10,
  lateDays: null,
  timeZone: "UTC",
};
const part = (weight, written = 0) => ({ weight, written });

test.each([
  ["a rubric's weight", 1, 0.5, part(40), 0.8],
  ["a hand mark of nothing", 1, 0, part(40), 0.6],
  ["feedback that has no weight", 0.7, 0, part(0), 0.7],
  ["all by hand", 0, 0.9, part(100), 0.9],
  ["the points of written answers", 1, 0.5, part(0, 0.75), 0.625],
  ["both, with full marks", 1, 1, part(35, 1 / 3), 1],
  ["both, with nothing by hand", 1, 0, part(20, 0.5), 0.4],
])("hand and checks combine: %s", (_, checks, score, handPart, mark) => {
  expect(combineMarks(checks, { score, at: ON_TIME }, handPart, terms).mark).toBe(mark);
});

test("the hand mark has the late rule of the attempt that was read, extensions honoured", () => {
  const given = { score: 1, at: A_DAY_LATE };
  expect(combineMarks(1, given, part(50), terms)).toMatchObject({ mark: 0.95, hand: 0.9 });
  expect(combineMarks(1, given, part(50), { ...terms, extendedTo: A_DAY_LATE }).mark).toBe(1);
});

test.each([
  [0.8, part(40), 0.8, true],
  [0.8, part(100), null, true],
  [0, part(0, 1), null, true],
  [0.8, part(0), 0.8, false],
  [null, part(40), null, false],
])("with no hand mark, %s of the checks under %j is %s", (checks, handPart, mark, awaitsHand) => {
  expect(combineMarks(checks, null, handPart, terms)).toEqual({ mark, hand: null, awaitsHand });
});

test.each([
  ["the latest of equals", part(50), [1, ON_TIME], [1, ON_TIME], 2],
  ["not a later one that broke the work", part(50), [1, ON_TIME], [0, ON_TIME], 1],
  ["not a late one that is no better", part(50), [1, ON_TIME], [1, A_DAY_LATE], 1],
  ["a late one that is much better", part(50), [0, ON_TIME], [1, A_DAY_LATE], 2],
  ["the written answer that was on time", part(0, 1), [0, ON_TIME], [0, A_DAY_LATE], 1],
])("staff are given %s", (_, handPart, first, second, wanted) => {
  const made = [first, second].map(([score, at], index) => ({ score, at, number: index + 1 }));
  expect(attemptToMark(made.toReversed(), handPart, terms).number).toBe(wanted);
});

test.each([
  [null, false, "unmarked"],
  [1, false, "changed"],
  [2, false, "marked"],
  [2, true, "second-look"],
])("work marked at attempt %s, with a request: %s, is %s", (markedAttemptId, open, state) => {
  expect(markingState({ attemptId: 2, markedAttemptId, secondLookOpen: open })).toBe(state);
});
