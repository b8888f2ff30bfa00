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

test.each([
  ["blue-heron-42", "blue heron 42"],
  ["blue-heron", "blue\u2011heron"],
  ["blue-heron", "BLUE — HERON"],
  ["blue heron", "blue_heron"],
  ["blue heron", "blueheron"],
  ["a1b2c3", "a-1-b-2-c-3"],
  ["-rw-r--r--", "–rw–r––r––"],
  ["1234", "1\u202f234 words"],
  ["42", "forty-two"],
  ["307", "three hundred and seven"],
  ["42", "４２"],
])("%j is found, however it is joined, in %j", (answer, text) =>
  expect(new Secrets([answer]).foundIn(text)).toBe(true),
);
