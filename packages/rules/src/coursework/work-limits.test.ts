import { STEP_GIVEN_UP } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { requireAttemptLeft, requireHints, workLimitsOf } from "./work-limits.ts";

const limits = (terms = {}) =>
  workLimitsOf({
    resultsHeld: false,
    exam: false,
    maxAttempts: 3,
    attemptsUsed: 2,
    givenUpAt: null,
    tutorPaused: false,
    ...terms,
  });

test("attempts count down to none, even if the cap is lowered afterwards", () => {
  const left = [3, 1, null].map((maxAttempts) => limits({ maxAttempts }).attemptsLeft);
  expect(left).toEqual([1, 0, null]);
  expect(() => requireAttemptLeft(limits({ maxAttempts: 1 }))).toThrow("used all your attempts");
});

test("a check that is being marked takes the last attempt", () => {
  expect(() => requireAttemptLeft(limits())).not.toThrow();
  expect(() => requireAttemptLeft(limits(), 1)).toThrow("as many being marked");
});

test("a step that was given up has no attempt left", () => {
  const givenUp = limits({ maxAttempts: null, givenUpAt: new Date() });
  expect(givenUp.attemptsLeft).toBe(0);
  expect(() => requireAttemptLeft(givenUp)).toThrow(STEP_GIVEN_UP);
});

test("an exam and a paused tutor each withhold hints", () => {
  expect(() => requireHints(limits())).not.toThrow();
  expect(() => requireHints(limits({ exam: true, tutorPaused: true }))).toThrow("in an exam");
  expect(() => requireHints(limits({ tutorPaused: true }))).toThrow("paused");
});

test("staff have no limits", () => {
  const none = { resultsHeld: false, attemptsLeft: null, givenUp: false, noHints: null };
  expect(workLimitsOf(undefined)).toEqual(none);
});
