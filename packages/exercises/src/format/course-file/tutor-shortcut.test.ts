import { expect, test } from "vitest";
import { exerciseFrom } from "../fixture.ts";
import { parseCourseFile } from "./parse.ts";
import { tutorShortcut } from "./tutor-shortcut.ts";

function warningFor({ course = "", assignment = "", exercise = "" }) {
  const yaml = `title: T
${course}
assignments:
  - {id: intro, title: A, exercises: [other]}
  - {id: week-1, title: B, exercises: [trial], ${assignment}}`;
  const file = parseCourseFile(Buffer.from(yaml));
  expect(file.mistakes).toEqual([]);
  return tutorShortcut(file, [exerciseFrom(`${exercise}\nchecks: [{name: Made, exists: a}]`)]);
}

test.each([
  {},
  { course: "tutor: show" },
  { course: "hintsWhileOpen: false" },
  { assignment: "tutor: hints", exercise: "tutor: do" },
])("free practice would do the task, given %o", (terms) => {
  const cause = expect.stringContaining("only hints in week-1,");
  expect(warningFor(terms)).toEqual({ file: "course.yaml", line: 5, cause });
});

test.each([
  { course: "hintsWhileOpen: true" },
  { course: "tutor: hints" },
  { assignment: "exam: true" },
  { assignment: "tutor: do" },
  { exercise: "tutor: show" },
  { exercise: "weight: 0" },
])("nothing is gained in free practice, given %o", (terms) => {
  expect(warningFor(terms)).toBeUndefined();
});
