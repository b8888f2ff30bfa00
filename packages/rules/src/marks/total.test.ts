import { expect, test } from "vitest";
import { assignmentTotal, markThatCounts } from "./total.ts";

test("an override stands", () => {
  expect([markThatCounts(1, 0), markThatCounts(0.5, null)]).toEqual([0, 0.5]);
});

test.each([
  [[1, null], [1, 1], 0.5],
  [[null, null], [1, 1], null],
  [[1, 0.5], [3, 1], 0.875],
  [[1, 1, 1], [0.1, 0.2, 0.7], 1],
  [[1, null], [1, 0], 1],
  [[null, 1], [1, 0], null],
])("the marks %j, weighing %j, total %s", (marks, weights, total) => {
  expect(assignmentTotal(marks.map((mark, at) => ({ mark, weight: weights[at] })))).toBe(total);
});
