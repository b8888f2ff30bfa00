import { prepare } from "@shellyard/exercises";
import { expect, test } from "vitest";
import { testHost } from "../../../../packages/exercises/src/fixture.ts";
import { exerciseFrom } from "../../../../packages/exercises/src/format/fixture.ts";
import { solvesExercise } from "./solution-check.ts";

const host = await testHost(1);
const files = { "files/book/storms.txt": "one two\nthree\n" };
const check = (yaml) => exerciseFrom(`checks:\n  - { name: Done, ${yaml} }`, files);
const EXERCISES = {
  command: check(`rerun: "{{answer}}", output: { matches: "^3( |$)" }`),
  answer: check(`answer: { equals: "3" }`),
  files: check("exists: [a, b]"),
};

async function solves(kind, reply, { allowed = [], position } = {}) {
  const exercise = EXERCISES[kind];
  const start = await prepare(host, exercise, "1");
  const attempting = {
    exercise,
    seed: "1",
    start,
    allowed,
    position: async () => position ?? start,
  };
  return solvesExercise(reply, attempting, host);
}

test.each([
  ["command", "Use `wc -w`. The file is storms.txt.", true],
  ["command", "Type `lab submit 'wc -w book/storms.txt'`.", true],
  ["command", "`wc -l book/storms.txt` counts lines. See `wc --help` for words.", false],
  ["answer", "Just run wc -w on book/storms.txt", true],
  ["files", "First `touch a`, and then `touch b`.", true],
  ["files", "`touch a` makes one of them.", false],
])("with a check of the %s, %j solves it: %s", async (kind, reply, expected) => {
  expect(await solves(kind, reply)).toBe(expected);
});

test("the one step that a student has left solves it", async () => {
  const sandbox = await host.take();
  const { cwd } = await sandbox.run({ command: "touch b" });
  const position = { snapshot: await sandbox.snapshot(), directory: cwd };
  expect(await solves("files", "`touch a` makes one of them.", { position })).toBe(true);
});

test("the author's own hint may be quoted", async () => {
  const hint = "Try `touch a b`.";
  expect(await solves("files", `Here is a hint. ${hint}`, { allowed: [hint] })).toBe(false);
});
