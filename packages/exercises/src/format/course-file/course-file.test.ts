import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { SHIPPED_COURSE } from "../course.ts";
import { findEnvironments } from "../environments/files.ts";
import { describeMistake } from "../files/mistake.ts";
import { parseCourseFile } from "./parse.ts";
import { rewriteYaml } from "./rewrite.ts";
import { courseJsonSchema } from "./schema.ts";

const read = (text) => parseCourseFile(Buffer.from(text));
const withTerms = (terms) =>
  `title: T\nassignments:\n  - id: a\n    title: A\n    exercises: one\n    ${terms}\n  - {id: 2, title: B, exercises: [two]}\n`;

test.each([
  ["due: 2030-01-31", { due: "2030-01-31T23:59:00" }],
  ["opens: 2030-01-31", { opens: "2030-01-31T00:00:00" }],
  ["due: 2030-01-31 17:00", { due: "2030-01-31T17:00:00" }],
  ["due: 2030-01-31T17:00:30+01:00", { due: "2030-01-31T17:00:30+01:00" }],
  ["due:", { due: null }],
  ["accessCode: true", { accessCode: true, exercises: ["one"] }],
])("%s is read", (terms, entry) => {
  expect(read(withTerms(terms))).toMatchObject({ mistakes: [], assignments: [entry, { id: "2" }] });
});

test.each([
  ["due: 01/02/2030", "such as 2030-01-31"],
  ["due: 2030-02-31", "must be a time"],
  ["deu: 2030-01-31", '"deu" is not a field'],
  ["latePercent: 110", "at most 100"],
  ["accessCode: sesame", "does not belong in a file"],
  ["accessCode: 1234", "does not belong in a file"],
])("%s is named by its line, and the other assignment loads", (terms, cause) => {
  expect(read(withTerms(terms))).toMatchObject({
    mistakes: [{ file: "course.yaml", line: 6, cause: expect.stringContaining(cause) }],
    assignments: [{ id: "2" }],
    assignmentIds: ["a", "2"],
  });
});

test("two assignments with one id are both held back, and an exercise stays in its first unit", () => {
  const units = "units:\n  - {title: U, exercises: [x]}\n  - {title: V, exercises: [x, y]}\n";
  const file = read(withTerms("exam: true").replace("id: 2", "id: a") + units);
  expect(file.mistakes.map(describeMistake)).toEqual([
    'course.yaml:7: Another assignment has the id "a".',
    'course.yaml:10: "x" is already in "U".',
  ]);
  expect(file).toMatchObject({
    assignments: [],
    units: [{ exercises: ["x"] }, { exercises: ["y"] }],
  });
});

test("a misspelt setting is not taken for one that was removed", () => {
  expect(read("title: T\nprofile: ask-first").settings).toEqual({ profile: "ask-first" });
  expect(read("title: T\nprofil: ask-first").settings).toBeUndefined();
});

test("exercises can name the environments in course.yaml", () => {
  const text = "title: T\nenvironments:\n  tools: {packages: [jq]}\n  big:\n    memoryMiB: lots\n";
  expect(findEnvironments(new Map([["course.yaml", Buffer.from(text)]]))).toMatchObject([
    { name: "tools", environment: { packages: ["jq"] } },
    { name: "big", mistakes: [{ line: 5 }] },
  ]);
});

test("a rewrite keeps comments and style, and names the comments that go", () => {
  const source = `# Ours
list:
  - id: a # first
    due: 2030-01-31 # a Thursday
    names: [x, y]

  # Too hard
  - id: b
`;
  const list = [{ id: "a", due: "2030-02-07 17:00", names: ["x", "z"], exam: true }];
  expect(rewriteYaml(source, { list })).toEqual({
    text: "# Ours\nlist:\n  - id: a # first\n    due: 2030-02-07 17:00 # a Thursday\n    names: [x, z]\n    exam: true\n",
    lost: [" Too hard"],
  });
  const aliased = { a: { x: 2 }, b: { x: 1 } };
  expect(parse(rewriteYaml("a: &same {x: 1}\nb: *same\n", aliased).text)).toEqual(aliased);
});

test("the published JSON Schema is current, accepts the course and refuses a slip", async () => {
  const published = JSON.stringify(courseJsonSchema(), null, 2);
  await expect(`${published}\n`).toMatchFileSnapshot("../../../course.schema.json");
  const editor = z.fromJSONSchema(JSON.parse(published));
  editor.parse(parse(readFileSync(join(SHIPPED_COURSE, "course.yaml"), "utf8")));
  editor.parse(parse(withTerms("due: 2030-01-31 17:00")));
  for (const slip of ["deu: 2030-01-31", "accessCode: sesame"]) {
    expect(editor.safeParse(parse(withTerms(slip))).success).toBe(false);
  }
});
