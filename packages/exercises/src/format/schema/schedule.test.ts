import { expect, test } from "vitest";
import { timesOf } from "./schedule.ts";

test.each([
  ["30 2 * * 1-5", "30 02 * * Mon-Fri"],
  ["30 2 * * 1-5", "30  2 * * 5,4,1-3"],
  ["*/15 * * * *", "0,15,30,45 0-23 * jan-dec *"],
  ["0 0 * * 0", "0 0 * * 7"],
  ["0 0 * * 0", "@weekly"],
  ["0 0 * * *", "0 0 1-31 * 1"],
])("`%s` is the same as `%s`", (one, other) => {
  expect(timesOf(one)).toBeDefined();
  expect(timesOf(one)).toBe(timesOf(other));
});

test.each([
  ["3 2 * * *", "2 3 * * *"],
  ["0 0 1 * *", "0 0 1 * 1"],
  ["* 2 * * *", "0 2 * * *"],
])("`%s` is not `%s`", (one, other) => {
  expect(timesOf(one)).not.toBe(timesOf(other));
});

test.each(["* * * *", "60 * * * *", "*/0 * * * *", "0 0 0 * *", "0 0 * * someday", "@often"])(
  "`%s` is no schedule",
  (schedule) => expect(timesOf(schedule)).toBeUndefined(),
);
