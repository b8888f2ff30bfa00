import { expect, test } from "vitest";
import { planFills } from "./fill-plan.ts";

const assignments = ["Week 1", "Week 2"].map((title) => ({ id: title.toLowerCase(), title }));
const columns = [
  { column: 4, title: "Assignment: Week 1", points: 10 },
  { column: 5, title: "Quiz 3", points: null },
];
const plan = (flags) =>
  planFills(assignments, columns, flags).map((fill) => [fill.assignment, fill.column, fill.points]);

test("without --column, only a column with the same title is filled, at its own points", () => {
  expect(plan({ points: 50 })).toEqual([["Week 1", 4, 10]]);
});

test("a column is named by title, by its number from 1, or as new", () => {
  const column = ["week 1=quiz", "week 2=5", "week 2=new"];
  expect(plan({ column })).toEqual([
    ["Week 1", 5, null],
    ["Week 2", 4, 10],
    ["Week 2", null, 100],
  ]);
  expect(plan({ column, points: 20 }).map(([, , points]) => points)).toEqual([20, 10, 20]);
});

test("a wrong number is not taken for part of a title", () => {
  expect(() => plan({ column: ["week 1=3"] })).toThrow("No grade column");
});
