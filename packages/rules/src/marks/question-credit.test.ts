import { expect, test } from "vitest";
import { questionCredit, withDrafts } from "./question-credit.ts";

const ONE_OF_FOUR = { right: ["a"], wrong: ["b", "c", "d"] };
const TWO_OF_FOUR = { right: ["a", "b"], wrong: ["c", "d"] };

test.each([
  [[], ONE_OF_FOUR, 1],
  [[["b"]], ONE_OF_FOUR, 2 / 3],
  [[["b"], ["c"], ["b"]], ONE_OF_FOUR, 1 / 3],
  [[["b"], ["c"], ["d"]], ONE_OF_FOUR, 0],
  [[["no"]], { right: ["yes"], wrong: ["no"] }, 0],
  [[["b"]], { right: ["a"], wrong: [..."bcdefghij"] }, 0.8],
  [[["a"]], TWO_OF_FOUR, 2 / 3],
  [[["c", "d"]], TWO_OF_FOUR, 1 / 3],
  [[["a", "b", "c", "d"]], { right: ["a", "b", "c"], wrong: ["d"] }, 0],
  [["4"], undefined, 0.8],
  [["1", "2", "3", "4", "5", "6"], undefined, 0],
])("after the slips %j among %j, a right answer earns %d", (slips, choices, credit) => {
  expect(questionCredit(slips, choices)).toBeCloseTo(credit);
});

test("a blank or unchanged draft is no try, in whatever order it was ticked", () => {
  const tries = { pick: [["a", "b"]], type: ["4"] };
  expect(withDrafts(tries, { pick: ["b", "a"], type: "4\n", blank: " ", none: [] })).toEqual(tries);
});

test("of a written answer only the latest is kept, and it can be withdrawn", () => {
  expect(withDrafts({ why: ["old"] }, { why: "new" }, ["why"])).toEqual({ why: ["new"] });
  expect(withDrafts({ why: ["old"] }, { why: "" }, ["why"])).toEqual({ why: [] });
});

test("endless guessing keeps a short list, which still holds enough slips to earn nothing", () => {
  const guesses = ["1", "2", "1", "2", "1", "2", "3", "4", "5", "6", "7", "right"];
  const { n } = guesses.reduce((tries, guess) => withDrafts(tries, { n: guess }), {});
  expect(n).toEqual(["1", "2", "3", "4", "5", "right"]);
});

test("a question may have any id", () => {
  expect(withDrafts({}, { constructor: "a" })).toEqual({ constructor: ["a"] });
});
