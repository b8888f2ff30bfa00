import { expect, test } from "vitest";
import { parseExercise } from "../exercise/exercise.ts";
import { describeMistake } from "../files/mistake.ts";
import { exerciseFrom, filesFrom } from "../fixture.ts";
import { exerciseJsonSchema } from "./schema.ts";

const LISTS = `skills: [grep]
hints: [Look.]
keys: [total]
variables: {bird: [wren]}
guardrails: {blockedPaths: [secret], deny: [rm]}
environment: network
hosts: [{name: web, packages: [nginx], services: [{name: nginx}]}]
checks: [{name: A, run: ls, output: {contains: [a], ignore: [case]}, after: [{exists: [f]}], advice: [{typed: a, say: b}]}]
questions: [{id: q, prints: ls, ignore: [order]}]`;

test("each list of the front matter may be written as its one entry", () => {
  const read = (yaml) => ({ ...exerciseFrom(yaml, { "setup.sh": "" }), hash: "", files: [] });
  expect(read(LISTS.replace(/[[\]]/g, ""))).toEqual(read(LISTS));
});

test.each([
  ["checks:\n  name: A\n  exists: f\n  points: many", ':6: "points" must be a number'],
  ['checks:\n  name: A\n  exists: "{{x}}"', ":5: {{x}} is not listed"],
  ["checks:\n  name: A", ":3: A check needs one of these fields"],
  ["keys: Total", ':3: "keys" must be a name'],
])("a mistake in the one entry of %j is named by its line", (yaml, mistake) => {
  const { mistakes } = parseExercise("trial", filesFrom(yaml));
  expect(mistakes.map(describeMistake)).toEqual([expect.stringContaining(mistake)]);
});

test("an editor is told the same", () => {
  const schema = JSON.stringify(exerciseJsonSchema());
  expect(schema).toContain('"type":"array"');
  const bare = [];
  JSON.parse(schema, (key, node) =>
    node?.type === "array" && key !== "1" ? bare.push(key) : node,
  );
  expect(bare).toEqual([]);
});
