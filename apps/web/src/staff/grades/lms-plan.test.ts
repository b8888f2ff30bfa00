import { expect, test } from "vitest";
import { suggestDestination } from "./lms-plan.ts";

test.each([
  ["Lab 1", ["Lab 10", "lab  1"], "1"],
  ["Lab 1", ["Assignment: Lab 1"], "0"],
  ["Lab 1.1", ["Lab 11"], ""],
  ["Files", ["Lab 1: Files"], ""],
  ["Lab 1", ["Quiz: Lab 1", "Assignment: Lab 1"], ""],
])("%s among %j is given the column %j", (title, titles, column) => {
  const columns = titles.map((title, column) => ({ title, column, points: 5 }));
  expect(suggestDestination({ title }, columns)).toEqual({ column, points: column && "5" });
});
