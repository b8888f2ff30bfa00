import { expect, test } from "vitest";
import { addDays, momentOf } from "../time/course-clock.ts";
import { dueInForce } from "../time/due-time.ts";
import { applyLateRule, bestAttempt } from "./late-rule.ts";

const NEW_YORK = "America/New_York";
const clock = (time: string, zone = NEW_YORK) => momentOf(time, zone);
const terms = (due: string, more = {}, timeZone = NEW_YORK) => ({
  dueAt: clock(due, timeZone),
  extendedTo: null,
  latePercent: 10,
  lateDays: null,
  timeZone,
  ...more,
});

test.each([
  ["23:59:00", "2024-07-01T23:59:00", {}, 0, 1],
  ["23:59:01", "2024-07-01T23:59:01", { lateDays: 0 }, 0, 1],
  ["the end of 23:59", "2024-07-01T23:59:59.999", { lateDays: 0 }, 0, 1],
  ["midnight", "2024-07-02T00:00", {}, 1, 0.9],
  ["midnight, with no late days", "2024-07-02T00:00", { lateDays: 0 }, 1, 0],
  ["the end of the last late day", "2024-07-03T23:59:59", { lateDays: 2 }, 2, 0.8],
  ["just after the last late day", "2024-07-04T00:00", { lateDays: 2 }, 3, 0],
  ["a month's end", "2024-07-31T12:00", {}, 30, 0],
  ["any time, if it is never due", "2030-01-01T00:00", { dueAt: null, lateDays: 0 }, 0, 1],
  [
    "an extension's last second",
    "2024-07-05T17:00:59",
    { extendedTo: clock("2024-07-05T17:00") },
    0,
    1,
  ],
  ["a minute after it", "2024-07-05T17:01", { extendedTo: clock("2024-07-05T17:00") }, 1, 0.9],
])("work due at 23:59 and handed in at %s", (_, at, more, daysLate, credit) => {
  const attempt = { at: clock(at), score: 1 };
  expect(applyLateRule(attempt, terms("2024-07-01T23:59", more))).toEqual({ daysLate, credit });
});

test.each([
  [NEW_YORK, "2024-11-02T23:59", "2024-11-03T23:59:30", 1],
  [NEW_YORK, "2024-11-02T23:59", "2024-11-04T00:00", 2],
  [NEW_YORK, "2024-03-09T23:59", "2024-03-10T23:59:30", 1],
  [NEW_YORK, "2024-03-09T23:59", "2024-03-11T00:00", 2],
  [NEW_YORK, "2024-03-09T02:30", "2024-03-11T02:31", 3],
  // There the hour before midnight came twice.
  ["America/Santiago", "2024-04-05T23:59", "2024-04-06T23:30-04:00", 1],
  ["Australia/Lord_Howe", "2024-04-06T23:59", "2024-04-07T23:59", 1],
])("late days follow the clock as it changes in %s: due %s, in at %s", (zone, due, at, days) => {
  const attempt = { at: clock(at, zone), score: 1 };
  expect(applyLateRule(attempt, terms(due, {}, zone)).daysLate).toBe(days);
});

test.each([
  ["2024-01-01T09:00", "2024-01-01T14:00:00.000Z"],
  ["2024-11-03T01:30", "2024-11-03T06:30:00.000Z"],
  ["2024-03-10T02:30", "2024-03-10T07:30:00.000Z"],
  ["2024-07-01T12:00:00+02:00", "2024-07-01T10:00:00.000Z"],
])("%s is a moment, the later one where the clock is unclear", (time, moment) => {
  expect(clock(time).toISOString()).toBe(moment);
});

test("a time that is shifted into or out of summer reads the same", () => {
  const [winter, summer] = [clock("2024-01-15T23:59"), clock("2024-07-15T23:59")];
  expect(addDays(winter, 182, NEW_YORK)).toEqual(summer);
  expect(addDays(summer, -182, NEW_YORK)).toEqual(winter);
});

test("the due time in force is the later of the class's and the student's", () => {
  const [early, late] = [clock("2024-07-01T12:00"), clock("2024-07-02T12:00")];
  expect(dueInForce({ dueAt: early, extendedTo: late })).toBe(late);
  expect(dueInForce({ dueAt: late, extendedTo: early })).toBe(late);
  expect(dueInForce({ dueAt: null, extendedTo: early })).toBeNull();
});

test("the best attempt is the one that earns most, then scores most, then came first", () => {
  const on = (day: number, score: number) => ({ at: clock(`2024-07-0${day}T12:00`), score, day });
  const best = (...attempts) => bestAttempt(attempts, terms("2024-07-01T23:59", { lateDays: 3 }));
  expect(best()).toBeUndefined();
  expect(best(on(4, 1), on(1, 0.75))).toMatchObject({ day: 1, credit: 0.75, daysLate: 0 });
  expect(best(on(1, 0.75), on(3, 1), on(2, 1))).toMatchObject({ day: 2, credit: 0.9 });
  expect(best(on(1, 0), on(8, 1), on(9, 1))).toMatchObject({ day: 8, credit: 0, daysLate: 7 });
});
