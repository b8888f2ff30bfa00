import { expect, test } from "vitest";
import { Secrets } from "./secrets.ts";

test.each([
  ["42", "It is 42."],
  ["42", "**42** lines"],
  ["42", "42. That is it."],
  ["7", "There are seven."],
  ["12345", "12,345 bytes"],
  ["blue heron", "the Blue\nheron"],
  ["a_b.txt", "look at a\\_b.txt"],
  ["owl", "it is **o**wl"],
  ["café", "cafe\u0301"],
  ["(x+1)*", "try (x+1)* there"],
])("%j is found in %j", (answer, text) => expect(new Secrets([answer]).foundIn(text)).toBe(true));

test.each([
  ["42", "1423 or 42.5"],
  ["owl", "a bowl"],
  ["2", "1. Look.\n2. Count."],
  ["1", "one way is to count"],
  [" ", "any text"],
])("%j is not found in %j", (answer, text) =>
  expect(new Secrets([answer]).foundIn(text)).toBe(false),
);
