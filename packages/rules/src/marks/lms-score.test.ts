import { expect, test } from "vitest";
import { lmsScoreOf } from "./lms-score.ts";

const [FIRST, LAST] = [new Date("2030-05-01"), new Date("2030-05-02")];
const part = (bestAttemptAt, awaitsHand = false) => ({ bestAttemptAt, awaitsHand });

test("the LMS gets the total, dated by the latest work", () => {
  const score = lmsScoreOf(0.5, [part(LAST), part(FIRST), part(null)]);
  expect(score).toEqual({ mark: 0.5, awaitsHand: false, workAt: LAST });
});

test("while a part awaits marking by hand, it hears only that there is work", () => {
  const score = lmsScoreOf(0.5, [part(FIRST), part(LAST, true)]);
  expect(score).toEqual({ mark: null, awaitsHand: true, workAt: LAST });
});

test("a mark that staff gave for no attempt has no date", () => {
  expect(lmsScoreOf(1, [part(null, true)])).toEqual({ mark: 1, awaitsHand: false, workAt: null });
});
