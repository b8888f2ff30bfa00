import { expect, test } from "vitest";
import { describeResult, showMark } from "./marks.ts";

test("only a full mark reads as 100%", () => {
  expect([0, 2 / 3, 0.9999, 1, null].map(showMark)).toEqual(["0%", "66.7%", "99.9%", "100%", "–"]);
});

test.each([
  [{ score: 1 }, "Solved."],
  [{ score: 2 / 3, credit: 2 / 3, mark: 2 / 3 }, "Not yet: 66.7%. The mark that counts is 66.7%."],
  [
    { score: 1, daysLate: 3, credit: 0, mark: 0 },
    "Solved. It is 3 days late, and earns 0%. The mark that counts is 0%.",
  ],
  [
    { score: 0, daysLate: 0, credit: 0, mark: 0.5 },
    "Not yet: 0%. The mark that counts is 50%, from a better attempt.",
  ],
  [
    { score: 1, credit: 1, mark: 0.2, overridden: true },
    "Solved. The mark that counts is 20%, set by staff.",
  ],
])("the result %j is put in words", (result, words) => {
  expect(describeResult({ ...result, passed: result.score === 1, checks: [] })).toBe(words);
});
