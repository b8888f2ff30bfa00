import { expect, test } from "vitest";
import { readAnswer, taskText } from "./in-terminal.ts";

const questions = [
  { id: "pick", kind: "one", ask: "Which?", choices: ["x", "y"] },
  { id: "ticks", kind: "several", ask: "Which?", choices: ["x", "y", "z"] },
  { id: "out", kind: "prints", ask: "What?", command: "echo a b", choices: [] },
];

test("the task has its boxes named, and its choices lettered", () => {
  const text = taskText({ title: "T", instructions: "::: tip\nA\n:::\n", questions });
  expect(text).toContain("[tip]\n\nA\n");
  expect(text).toContain("Question 1 (pick): Which?\n\n- (a) x\n- (b) y");
  expect(text).toContain("echo a b");
});

test.each([
  ["1 B", { id: "pick", answer: ["y"] }],
  ["ticks a, c", { id: "ticks", answer: ["x", "z"] }],
  ["3 a b", { id: "out", answer: "a b" }],
])("lab answer %s", (line, read) => {
  expect(readAnswer(questions, line.split(" "))).toEqual(read);
});

test.each([
  ["1 a b", /one of the letters a to b/],
  ["2 d", /letters from a to c/],
  ["4 a", /usage/],
  ["1", /usage/],
])("lab answer %s is refused", (line, message) => {
  expect(() => readAnswer(questions, line.split(" "))).toThrow(message);
});
