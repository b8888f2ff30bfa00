import { expect, test } from "vitest";
import { clockTime, shiftedDay } from "./course-time.ts";
import { lateRule } from "./wording.ts";

test.each([
  [0, null, "Late work counts in full."],
  [10, 1, "Late work loses 10% a day, and earns nothing after 1 day."],
  [10, 0, "Late work earns nothing."],
])("a late rule of %s%% for %s days is put in words", (latePercent, lateDays, words) => {
  expect(lateRule({ latePercent, lateDays })).toBe(words);
});

test("a form shows a time by the course's clock, whatever the reader's", () => {
  expect(clockTime("2030-07-01T04:00:00Z", "America/New_York")).toBe("2030-07-01T00:00");
  expect(clockTime("2030-12-31T18:29:00Z", "Asia/Kolkata")).toBe("2030-12-31T23:59");
});

test("a date is shifted on the course's calendar, whatever its clock does meanwhile", () => {
  expect(shiftedDay("2030-01-16T04:59:00Z", 182, "America/New_York")).toBe("2030-07-16");
  expect(shiftedDay("2030-07-15T04:00:00Z", -181, "America/New_York")).toBe("2030-01-15");
});
