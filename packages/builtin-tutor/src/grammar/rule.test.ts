import { expect, test } from "vitest";
import { cardinal } from "./numbers.ts";
import { Question } from "./question.ts";
import { implied, oneOf, rule, TooComplex } from "./rule.ts";
import { wordsOf } from "./words.ts";

const lines = rule(
  { count: implied(cardinal, "10"), isLast: "flag" },
  ["[the] (first|last #isLast) (<count>)* lines"],
  (values) => values,
);
const read = (reader, text) => reader(wordsOf(text), { effort: { left: 1000 } });

test.each([
  ["the last three lines", { count: 3, isLast: true }],
  ["First lines.", { count: 10, isLast: false }],
  ["the last three lines backwards", undefined],
  ["not the last three lines", undefined],
  ["the last three odd lines", undefined],
  ["the last 3 4 lines", undefined],
])("%j is read as %j", async (text, values) => {
  expect(await read(lines, text)).toEqual(values);
});

test("a meaning comes before a question, and a sure question before a guess", async () => {
  const [guess, sure] = [new Question("?", { isGuess: true }), new Question("!")];
  const asking = [() => guess, () => sure];
  expect(await read(oneOf(...asking, cardinal), "two")).toBe(2);
  expect(await read(oneOf(...asking, cardinal), "many")).toBe(sure);
});

test.each(["show <file>", "show #all", "show (a|b"])("the wording %j is refused", (wording) => {
  expect(() => rule({}, [wording], () => true)).toThrow(wording);
});

test("matching stops when the effort allowed for it is spent", async () => {
  await expect(lines(wordsOf("last 3 lines"), { effort: { left: 2 } })).rejects.toThrow(TooComplex);
});
