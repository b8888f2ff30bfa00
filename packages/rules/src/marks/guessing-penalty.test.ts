import { expect, test } from "vitest";
import { type AttemptGuesses, countWrongTries, taskCredit } from "./guessing-penalty.ts";

/** An attempt that offers these letters to the check "It", and passes the checks named. */
function tried(letters: string, passes: string[] = [], grows = false): AttemptGuesses {
  return {
    checks: passes.map((name) => ({ name, passed: true })),
    guesses: letters ? { It: { parts: [...letters], grows } } : {},
  };
}

test("two slips are free, and each further one costs a fifth", () => {
  expect([0, 1, 2, 3, 4, 6, 7, 50].map(taskCredit)).toEqual([1, 1, 1, 0.8, 0.6, 0.2, 0, 0]);
});

test.each<[string, AttemptGuesses[], number]>([
  ["different tries count", [tried("a"), tried("b"), tried("c")], 3],
  ["the same try counts once", [tried("a"), tried("b"), tried("a"), tried("a")], 2],
  ["an attempt that offers nothing is no try", [tried(""), tried("")], 0],
  ["nothing counts after a pass", [tried("a"), tried("b", ["It"]), tried("c")], 1],
  ["a step of the work is no guess", [tried(""), tried("a", ["One"]), tried("b", ["Two"])], 0],
  [
    "an answer is a guess even beside a step",
    [tried(""), { ...tried("", ["One"]), guesses: { It: { parts: ["a"], meant: true } } }],
    1,
  ],
  ["passing a check again is no step", [tried("", ["One"]), tried("a"), tried("b", ["One"])], 2],
  ["piling up guesses at one thing counts", [tried("a"), tried("ab"), tried("abc", ["It"])], 2],
  [
    "adding to several things is one try",
    [tried("a", [], true), tried("ab", [], true), tried("abc", ["It"], true)],
    0,
  ],
  ["taking some back is another", [tried("ab", [], true), tried("ac", [], true)], 2],
])("%s", (_, attempts, slips) => {
  expect(countWrongTries("It", attempts)).toBe(slips);
});
