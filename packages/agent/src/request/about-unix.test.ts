import { expect, test } from "vitest";
import { isAboutUnix } from "./about-unix.ts";

test.each([
  ["is Linux the same as Unix?", true, true],
  ["is there a way to stop a command?", true, true],
  ["what does a pipe do?", false, true],
  ["what did Noor get", true, false],
  ["is my work saved?", true, false],
  ["list the files", false, false],
])("%j, which reads like a lesson (%s), is about Unix: %s", (request, likeLesson, expected) => {
  expect(isAboutUnix(request, likeLesson)).toBe(expected);
});
