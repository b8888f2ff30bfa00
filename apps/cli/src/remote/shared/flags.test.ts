import { expect, test } from "vitest";
import { dateTime } from "./flags.ts";

const due = dateTime("23:59");

test.each([
  ["2030-01-31", "2030-01-31T23:59:00"],
  ["2030-01-31 17:00", "2030-01-31T17:00:00"],
  ["2030-01-31T17:00:05.250Z", "2030-01-31T17:00:05.250Z"],
  ["2030-01-31T17:00+09:00", "2030-01-31T17:00:00+09:00"],
])("%s is %s", (given, time) => {
  expect(due(given)).toBe(time);
});

test.each(["01/02/2030", "2030-02-31", "2030-01-31T25:00", "2030-01-31T17:00+99:00", "Friday", ""])(
  "%j is refused, not guessed at",
  (given) => {
    expect(() => due(given)).toThrow("Give a date");
  },
);
