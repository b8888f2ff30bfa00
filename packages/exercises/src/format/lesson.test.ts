import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  drawVariables,
  findExercises,
  importFolder,
  packExercise,
  parseExercise,
  unpackExercise,
  variantOf,
} from "./index.ts";

const CHECK = "checks: [{name: Done, exists: done}]";
const source = (yaml, body = "Read.") => `---\ntitle: T\n${yaml}\n---\n${body}\n`;
const filesOf = (texts) =>
  new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const parse = (yaml, body, others) =>
  parseExercise("page", filesOf({ "exercise.md": source(yaml, body), ...others }));
const question = (...lines) => `questions:\n  - id: q\n    ask: Why?\n    ${lines.join("\n    ")}`;

test("a page with no checks needs no solution, and weighs nothing unless it asks questions", () => {
  const packed = (yaml) => packExercise(parse(yaml).exercise);
  expect(packed("")).toMatchObject({ reading: true, weight: 0 });
  expect(packed(question("answer: a"))).toMatchObject({ reading: false, weight: 1 });
  expect(packed(`weight: 2.50\n${question("written: true")}`)).toMatchObject({
    weight: 2.5,
  });
});

test.each([
  [question("answer:\u00a0a"), "", 6, /no-break space/],
  ["weight: 2", "", 3, /a reading has no mark/],
  [question(), "", 4, /A question needs one of these fields: choices, answer, prints, written/],
  [question("choices:", "- right: a", "- text: b"), "", 8, /A choice needs .* right, wrong/],
  [question("choices: [{wrong: a}, {wrong: b}]"), "", 6, /needs a right choice and a wrong/],
  [question("choices: [{right: a}, {wrong: a}]"), "", 6, /the same words/],
  [question("answer: {matches: a+}"), "", 6, /needs an "example"/],
  [`${question("answer: a")}\n  - {id: q, ask: B, answer: b}`, "", 7, /an earlier question/],
  [`keys: [k]\n${question('prints: "echo {{k}}"')}`, "", 7, /would be shown/],
  [`keys: [k]\n${question('choices: [{right: "{{k}}"}, {wrong: b}]')}`, "", 7, /would be shown/],
  ["variables: {a: [1]}", "\n\n{{b}}", 7, /To show it as it is, write \{\{"\{\{"\}\}b\}\}/],
  ["", "\n\nA\n![a](fig/gone.png)", 8, /fig\/gone.png is missing/],
  ["", "A\n\n::: note\nB", 7, /never closed/],
  ["", "A\n:::", 6, /No box is open/],
  ["", "::: soluton", 5, /"soluton" is not a kind of box/],
  ["", "::: question q\n:::", 5, /No entry of "questions" has the id "q"/],
])("a mistake is named by its line: %j %j", (yaml, body, line, cause) => {
  expect(parse(yaml, body || undefined, { "setup.sh": "" }).mistakes).toEqual([
    { file: "exercise.md", line, cause: expect.stringMatching(cause) },
  ]);
});

test("a task with a fault in its page still loads, with a warning", () => {
  const { exercise } = parse(CHECK, "![a](https://example.com/a.png)", { "solution.sh": "" });
  expect(exercise.warnings).toMatchObject([{ line: 5 }]);
});

test("questions are numbered as the page has them", () => {
  const yaml = `questions: [${[..."abc"].map((id) => `{id: ${id}, ask: Why?, written: true}`)}]`;
  const { questions } = parse(yaml, "::: question c\n:::\n::: question a\n:::").exercise;
  expect(questions.map(({ id }) => id)).toEqual(["c", "a", "b"]);
});

test("the tutor may act in a reading, and only hints where there is a mark", () => {
  const modeWith = (yaml) => variantOf(parse(yaml).exercise, "1").tutorMode;
  expect(["", "tutor: show", question("answer: a")].map(modeWith)).toEqual(["do", "show", "hints"]);
});

test("braces can be shown as they are", () => {
  const shown = (yaml, body) => variantOf(parse(yaml, body).exercise, "1").instructions;
  expect(shown("", "Hello {{ name }}")).toBe("Hello {{ name }}");
  expect(shown("variables: {name: [Ada]}", '{{"{{"}}name}} is {{name}}')).toBe("{{name}} is Ada");
});

test("what a student is asked is the same whichever choice is right, or written first", () => {
  const asked = (choices, seed) =>
    variantOf(parse(question(`choices: [${choices}]`)).exercise, seed).questions;
  const one = "{right: true}, {wrong: false, feedback: No}, {wrong: 007}";
  expect(asked(one, "1")).toEqual(asked("{wrong: 007}, {right: false}, {wrong: true}", "1"));
  const firsts = [..."abcdefghijkl"].map((seed) => asked(one, seed)[0].choices[0]);
  expect(new Set(firsts)).toEqual(new Set(["true", "false", "007"]));
});

const project = (steps) =>
  findExercises(
    filesOf(
      Object.fromEntries(
        Object.entries(steps).map(([slug, yaml]) => [`${slug}/exercise.md`, source(yaml)]),
      ),
    ),
    "project",
  );
const FIRST = "variables: {n: {from: 1, to: 999999}}";

test("a step has the variables of those before it, and is stored with them", () => {
  const steps = { a: 'continues: b\nhints: ["{{n}}"]', b: "continues: c", c: FIRST };
  const [last, , first] = project(steps).map(({ exercise }) => exercise);
  expect(drawVariables(last, "1")).toEqual(drawVariables(first, "1"));
  expect(unpackExercise(packExercise(last))).toEqual(last);
  expect(project({ ...steps, c: `${FIRST}\nskills: [x]` })[0].exercise.hash).not.toBe(last.hash);
});

test("a step stays in the environment of the step before, and leaves its machines alone", () => {
  const steps = {
    a: "environment: admin",
    b: "continues: a",
    c: "continues: a\nenvironment: base",
  };
  const [first, second, third] = project(steps);
  expect(unpackExercise(packExercise(second.exercise)).environment.name).toBe("admin");
  expect(third.mistakes).toMatchObject([
    { line: 4, cause: expect.stringContaining("one environment") },
  ]);
  const files = filesOf({ "exercise.md": source(steps.b), "root.sh": "" });
  const { mistakes } = parseExercise("b", files, undefined, () => first.exercise);
  expect(mistakes[0].cause).toContain("root.sh cannot set up");
});

test("a missing step, a circle and a changed variable are named, and the rest load", () => {
  const found = project({
    a: "continues: gone",
    b: "continues: c",
    c: "continues: b",
    d: "continues: d",
    e: FIRST,
    f: "continues: e\nvariables: {n: [1]}",
    g: `continues: e\n${FIRST}`,
  });
  expect(
    found.map(({ mistakes }) => mistakes?.map(({ line, cause }) => `${line}: ${cause}`).join()),
  ).toEqual([
    expect.stringMatching(/^3: It continues "gone", which was not found/),
    expect.stringMatching(/^3: .*circle: b continues c continues b/),
    expect.stringMatching(/^3: .*circle: b continues c continues b/),
    expect.stringMatching(/^3: .*circle: d continues d/),
    undefined,
    expect.stringMatching(/^4: "n" has its value from "e"/),
    undefined,
  ]);
});

test("the folder of one step finds the steps before it, in its unit and in others", async () => {
  const root = await mkdtemp(join(tmpdir(), "project-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const steps = { "1/a": "", "2/b": "continues: a", "2/c": "continues: b" };
  for (const [folder, yaml] of Object.entries(steps)) {
    await mkdir(join(root, folder), { recursive: true });
    await writeFile(join(root, folder, "exercise.md"), source(yaml));
  }
  expect(await importFolder(join(root, "2/c"))).toMatchObject([
    { exercise: { slug: "c", before: { slug: "b", before: { slug: "a" } } } },
  ]);
});
