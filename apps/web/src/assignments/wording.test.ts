import { expect, test } from "vitest";
import { clockTime } from "./course-time.ts";
import { lateRule, percent } from "./wording.ts";

test("only a full score reads as 100%", () => {
  expect([0, 2 / 3, 0.999, 1].map(percent)).toEqual(["0%", "67%", "99%", "100%"]);
});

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
