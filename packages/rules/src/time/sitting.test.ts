import { expect, test } from "vitest";
import { deadlineOf, drawFrom, isAccessCode, viewSitting, withTimeBack } from "./sitting.ts";

const at = (time: string) => new Date(`2030-01-31T${time}Z`);
const PLAIN = { dueAt: null, extendedTo: null, minutes: null, exam: false };
const HOUR = { ...PLAIN, minutes: 60 };
const CLOCK = { startedAt: at("09:00:30"), extraMinutes: 0, givenSeconds: 0, handedInAt: null };

test.each([
  ["no due time", PLAIN, {}, null],
  ["the whole of the due minute", { ...PLAIN, dueAt: at("12:00") }, {}, "12:00:59.999"],
  ["an extension", { ...PLAIN, dueAt: at("12:00"), extendedTo: at("15:00") }, {}, "15:00:59.999"],
  ["a limit, from the student's start", HOUR, {}, "10:00:30"],
  ["a limit that has not begun", { ...HOUR, dueAt: at("12:00") }, { startedAt: null }, null],
  ["a due time inside the limit", { ...HOUR, dueAt: at("09:30") }, {}, "09:30:59.999"],
  ["extra time", HOUR, { extraMinutes: 15 }, "10:15:30"],
  [
    "extra time past the due time",
    { ...HOUR, dueAt: at("09:30") },
    { extraMinutes: 15 },
    "09:45:59.999",
  ],
  ["an early hand-in", HOUR, { handedInAt: at("09:10") }, "09:10"],
  [
    "an exam with only a due time",
    { ...PLAIN, exam: true, dueAt: at("11:00") },
    {},
    "11:00:59.999",
  ],
  ["an exam with no end", { ...PLAIN, exam: true }, { extraMinutes: 5 }, null],
])("the deadline goes by %s", (_name, terms, clock, expected) => {
  expect(deadlineOf(terms, { ...CLOCK, ...clock })).toEqual(expected && at(expected));
});

test.each([
  ["while it runs, is added to the end", {}, "09:30", "10:10:30"],
  ["after the end, counts from now", {}, "14:00", "14:10"],
  [
    "after a hand-in, also restores what was left",
    { handedInAt: at("09:05") },
    "09:06",
    "10:10:30",
  ],
  ["a second time, adds up", { givenSeconds: 600 }, "09:30", "10:20:30"],
])("time given back %s", (_name, clock, now, expected) => {
  expect(deadlineOf(HOUR, withTimeBack(HOUR, { ...CLOCK, ...clock }, 10, at(now)))).toEqual(
    at(expected),
  );
});

test("a draw takes the lowest lots, and keeps the pool's order", () => {
  const lots = [0.9, 0.3, 0.5, 0.1].values();
  expect(drawFrom(["a", "b", "c", "d"], 2, () => lots.next().value)).toEqual(["b", "d"]);
});

test("an access code is the same in any case and spacing, and in no other way", () => {
  expect(isAccessCode(" Blue  HERON", "blue heron")).toBe(true);
  expect(isAccessCode("blue hero", "blue heron")).toBe(false);
});

test("a sitting waits, runs and is over, and one that was never started closes when it is due", () => {
  const stateOf = (terms, clock, time) => viewSitting(terms, clock, at(time)).state;
  expect(stateOf(HOUR, null, "09:00:00")).toBe("waiting");
  expect(viewSitting(HOUR, CLOCK, at("10:00:00"))).toMatchObject({
    state: "running",
    secondsLeft: 30,
  });
  expect(stateOf(HOUR, CLOCK, "10:00:30")).toBe("over");
  expect(stateOf({ ...HOUR, dueAt: at("08:00:00") }, null, "09:00:00")).toBe("over");
});
