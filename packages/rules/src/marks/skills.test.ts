import { expect, test } from "vitest";
import { type Pass, reviewNext, standingOfSkills, wasHelped } from "./skills.ts";

const NOW = new Date("2027-03-01T12:00:00Z");
function pass(exercise: string, daysAgo: number, helped = false, skills = [exercise]): Pass {
  return { exercise, skills, helped, at: new Date(NOW.getTime() - daysAgo * 86_400_000) };
}
const toReview = (...passes: Pass[]) =>
  reviewNext(standingOfSkills(passes), NOW).map(({ exercise }) => exercise);

test("a hint or a message to the tutor is help", () => {
  expect(wasHelped({ hintsUsed: 0, tutorMessages: 0 })).toBe(false);
  expect(wasHelped({ hintsUsed: 1, tutorMessages: 0 })).toBe(true);
  expect(wasHelped({ hintsUsed: 0, tutorMessages: 1 })).toBe(true);
});

test("each skill stands as its latest pass does, in whichever exercise", () => {
  const standing = standingOfSkills([
    pass("a", 3, true, ["ls", "cd"]),
    pass("b", 1, false, ["cd", "cd"]),
    pass("b", 2, true, ["cd"]),
  ]);
  expect(standing).toEqual([pass("b", 1, false, ["cd"]), pass("a", 3, true, ["ls"])]);
});

test("what took help is reviewed first, then what is two weeks old, and three at most", () => {
  const passes = [pass("old", 14), pass("new", 13.9), pass("helped", 0, true), pass("older", 40)];
  expect(toReview(...passes)).toEqual(["helped", "older", "old"]);
  expect(toReview(...passes, pass("first", 2, true))).toEqual(["first", "helped", "older"]);
});

test("practising unaided takes an exercise off the list", () => {
  expect(toReview(pass("a", 2, true), pass("a", 1), pass("b", 40), pass("b", 0))).toEqual([]);
});
