import { expect, test } from "vitest";
import { blockingExam, mayReadSession } from "./session-access.ts";

test.each([
  ["ada", "student", true],
  ["ada", null, false],
  ["ben", "student", false],
  ["ben", "assistant", true],
  ["ben", "instructor", true],
  ["ben", undefined, false],
])("whether %s, as %s, may read ada's session is %s", (userId, role, may) => {
  expect(mayReadSession({ userId: "ada" }, userId, role)).toBe(may);
});

test("a running exam blocks everything but the student's running exams", () => {
  const running = [{ assignmentId: "a" }, { assignmentId: "b" }];
  expect(blockingExam(running, "B")).toBeUndefined();
  expect(blockingExam(running, "c")).toBe(running[0]);
  expect(blockingExam(running, null)).toBe(running[0]);
  expect(blockingExam([], null)).toBeUndefined();
});
