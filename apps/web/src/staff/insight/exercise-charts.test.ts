import { expect, test } from "vitest";
import { completion, hints, timeToSolve, trouble } from "./exercise-charts.ts";

const exercise = (title: string, started: number, solved: number, hinted = 0, median = 60) => ({
  assignmentId: "week",
  slug: title,
  title,
  started,
  solved,
  secondsToSolve: solved > 0 ? { lower: median, median, upper: median } : null,
  hints: hinted,
  studentsWithHints: hinted,
});

const insight = {
  students: 10,
  exercises: [
    exercise("easy", 9, 9),
    exercise("unopened", 0, 0),
    exercise("slow", 9, 7, 0, 900),
    exercise("hinted", 9, 7, 4, 300),
    exercise("hard", 8, 1, 2, 120),
  ],
};
const labels = (chart) => chart(insight).rows.map(({ label }) => label);

test("exercises are ranked by the trouble that they give", () => {
  expect(labels(trouble)).toEqual(["hard", "hinted", "slow"]);
  expect(labels(timeToSolve)).toEqual(["slow", "hinted", "hard", "easy"]);
  expect(labels(hints)).toEqual(["hinted", "hard", "easy", "slow"]);
});

test("an exercise that nobody has opened is counted, and not listed", () => {
  expect(labels(completion)).toEqual(["easy", "slow", "hinted", "hard"]);
  expect(completion(insight).summary).toContain("Nobody has opened 1 more exercise.");
});
