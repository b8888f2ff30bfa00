import { expect, test } from "vitest";
import { entriesFault, toEntries } from "./lines.ts";

test("a pasted list loses its blank lines, padding and repeats", () => {
  expect(toEntries("\ufeffa b\r\n\r\n  c\u00a0\rd\na b\n")).toEqual(["a b", "c", "d"]);
});

test("a list past a limit is told which", () => {
  expect(entriesFault(Array(200).fill("x".repeat(1_000)))).toBe("");
  expect(entriesFault(Array(201).fill("x"))).toBe("There are 201 entries, and the most is 200.");
  expect(entriesFault(["x", "x".repeat(1_001)])).toBe("Entry 2 is longer than 1000 characters.");
});
