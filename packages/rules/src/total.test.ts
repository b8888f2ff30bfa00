import { expect, test } from "vitest";
import { assignmentTotal, markThatCounts } from "./total.ts";

test("an override stands, and a total counts a missing mark as 0", () => {
  expect([markThatCounts(1, 0), markThatCounts(0.5, null)]).toEqual([0, 0.5]);
  expect([assignmentTotal([1, null]), assignmentTotal([null, null])]).toEqual([0.5, null]);
});
