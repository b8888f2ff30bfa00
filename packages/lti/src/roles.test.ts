import { expect, test } from "vitest";
import { courseRoleOf } from "./roles.ts";

test.each([
  ["membership#Learner", "student"],
  ["membership/Learner#Instructor", "student"],
  ["membership#Learner institution/person#Instructor", "student"],
  ["membership#Learner membership/Instructor#TeachingAssistant", "student"],
  ["membership#Instructor membership/Instructor#TeachingAssistant", "assistant"],
  ["membership/Instructor#Grader", "assistant"],
  ["membership/Instructor#PrimaryInstructor", "instructor"],
  ["membership#Instructor membership#Learner", "instructor"],
  ["membership#Mentor membership#ContentDeveloper", null],
  ["system/person#Administrator institution/person#Administrator", null],
])("%s is %s", (names, role) => {
  const uris = names.split(" ").map((name) => `http://purl.imsglobal.org/vocab/lis/v2/${name}`);
  expect(courseRoleOf(uris)).toBe(role);
});
