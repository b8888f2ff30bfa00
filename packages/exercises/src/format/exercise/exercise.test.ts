import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { exerciseFrom, filesFrom } from "../fixture.ts";
import { exerciseJsonSchema, loadCourse, parseExercise, starterFiles } from "../index.ts";

const CHECK = "checks:\n  - name: Done\n    exists: done";
const mistakesIn = (files) => parseExercise("trial", files).mistakes;
const respell = (change) =>
  new Map([...starterFiles()].map(([path, bytes]) => [path, change(bytes.toString())]));

test.each([
  [`${CHECK}\nskills: [a\ntutor: do`, 7, /not valid YAML/],
  [`${CHECK}\n    feedback: Look: here`, 6, /Quote text that holds ": "/],
  [`${CHECK}\n\tpoints: 2`, 6, /not valid YAML.*[Tt]ab/],
  [`${CHECK}\ntitle: Again`, 6, /"title" is given twice/],
  [`${CHECK}\nhint: [a]`, 6, /"hint" is not a field/],
  [`${CHECK}\n    feedbak: No.`, 6, /"feedbak" is not a field/],
  [`${CHECK}\n    points: 0`, 6, /"points" must be above 0/],
  [`${CHECK}\ntutor: kind`, 6, /"tutor" must be "do" or "show" or "hints"/],
  [`${CHECK}\nhints:\n  - Fine\n  - Try this: ls`, 8, /entry of "hints" must be text.*quotes/],
  [`${CHECK}\n  - exists: b`, 6, /"name" is missing/],
  [`${CHECK}\n  - name: B\n    exist: b`, 6, /needs one of these fields: exists, absent/],
  [`${CHECK}\n  - name: B\n    absent: ../b`, 7, /must be a path inside the workspace/],
  [`${CHECK}\n  - name: B\n    absent: *.tmp`, 7, /starts with \* needs quotes/],
  [`${CHECK}\n  - name: B\n    content: b`, 6, /needs one of equals/],
  [`${CHECK}\n  - name: B\n    content: b\n    equals: {{b}}`, 8, /starts with \{\{ needs quotes/],
  [`${CHECK}\n  - name: B\n    content: b\n    matches: "("`, 8, /Invalid regular expression/],
  [`${CHECK}\n  - name: B\n    content: b\n    equals: true`, 8, /put it in quotes/],
  [`${CHECK}\n  - name: B\n    mode: b\n    is: 999`, 8, /must be octal/],
  [`${CHECK}\n  - name: B\n    run: ls`, 6, /needs one of output, errors, status and after/],
  [`${CHECK}\n  - name: B\n    script: gone.sh`, 7, /gone.sh, which is missing/],
  [`${CHECK}\n  - name: B\n    script: files/a.sh`, 7, /which students are given/],
  [`${CHECK}\n  - name: B\n    absent: "{{colour}}"`, 7, /\{\{colour\}\} is not listed/],
  [`${CHECK}\nvariables:\n  n: {from: 9, to: 1}`, 7, /"from" above "to"/],
  [`${CHECK}\nvariables:\n  PATH: [a]`, 7, /lower-case/],
  [`${CHECK}\nkeys: [total]`, 6, /needs a setup.sh/],
])("a mistake is reported with its line and cause: %j", (yaml, line, cause) => {
  expect(mistakesIn(filesFrom(yaml))).toEqual([
    { file: "exercise.md", line, cause: expect.stringMatching(cause) },
  ]);
});

test("a key cannot be put where the student would read it", () => {
  const source = `---\ntitle: T\nkeys: [k]\nhints: ["{{k}}"]\n${CHECK}\n    feedback: "{{k}}"\n---\n\n{{k}}`;
  const mistakes = mistakesIn(filesFrom("", { "exercise.md": source, "setup.sh": "" }));
  expect(mistakes.map(({ line }) => line)).toEqual([4, 8, 11]);
  expect(mistakes.every(({ cause }) => cause.includes("would be shown"))).toBe(true);
});

test.each([
  [{ "exercise.md": "No front matter" }, "exercise.md", /between two "---" lines/],
  [{ "exercise.md": `---\ntitle: T\n${CHECK}\n---\n` }, "exercise.md", /Write the instructions/],
  [{ "files/../../x": "" }, "files/../../x", /"\.\."/],
  [{ "files/a": "", "files/a/b": "" }, "files/a/b", /both a file and a folder/],
  [{ "setup.sh": "#".repeat(300_000) }, "setup.sh", /larger than 256 KiB/],
  [{ "files/big": "x".repeat(33 * 2 ** 20) }, "exercise.md", /at most 32 MiB/],
])("a fault in the files names the file: case %#", (others, file, cause) => {
  expect(mistakesIn(filesFrom(CHECK, others))).toMatchObject([
    { file, cause: expect.stringMatching(cause) },
  ]);
});

test("a missing solution and a Latin-1 script are each named", () => {
  const files = new Map(filesFrom(CHECK));
  files.delete("solution.sh");
  expect(mistakesIn(files)).toMatchObject([{ file: "solution.sh", line: 1 }]);
  files.set("solution.sh", Buffer.from("ls\necho café\n", "latin1"));
  expect(mistakesIn(files)).toMatchObject([{ line: 2, cause: expect.stringContaining("UTF-8") }]);
});

test.each([
  ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["CR alone", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["a byte order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
])("%s makes no difference, even to the hash", (_, change) => {
  const files = respell(change).set(".DS_Store", Buffer.from("clutter"));
  expect(parseExercise("a", files)).toEqual(parseExercise("a", starterFiles()));
});

test("any edit changes the hash, and binary files are kept as they are", () => {
  const binary = "\0\r\n";
  const exercise = exerciseFrom(CHECK, { "files/a": binary });
  expect(Buffer.from(exercise.files.get("files/a")).toString()).toBe(binary);
  expect(exerciseFrom(CHECK, { "files/b": binary }).hash).not.toBe(exercise.hash);
  expect(exerciseFrom(CHECK, { "files/a": "\0" }).hash).not.toBe(exercise.hash);
});

test("numbers keep the spelling that the author gave them", () => {
  const { checks } = exerciseFrom(
    "checks:\n  - {name: A, answer: {equals: 007}, points: 1.50}\n  - {name: B, mode: b, is: 0640}",
  );
  expect(checks).toMatchObject([{ answer: { equals: "007" }, points: 1.5 }, { is: "0640" }]);
});

test("no damage to the file makes the parser throw, and what parses reads back the same", async () => {
  const source = starterFiles().get("exercise.md").toString();
  const junk = fc.constantFrom(..."{}[]:&*!|>'\"#\t\n-? ", "{{", "&a [*a]", "__proto__: 1\n", "");
  const edits = fc.array(fc.tuple(fc.nat(source.length), fc.nat(8), junk), { maxLength: 4 });
  const property = fc.property(edits, (changes) => {
    const damaged = changes.reduce(
      (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
      source,
    );
    const files = new Map(starterFiles()).set("exercise.md", Buffer.from(damaged));
    const parsed = parseExercise("a", files);
    if (parsed.ok) expect(parseExercise("a", parsed.exercise.files)).toEqual(parsed);
    else expect(parsed.mistakes[0].line).toBeLessThanOrEqual(damaged.split("\n").length);
  });
  await fc.assert(property, { seed: 6, numRuns: 300 });
});

test("the published JSON Schema is current, accepts the course and refuses a slip", async () => {
  const published = JSON.stringify(exerciseJsonSchema(), null, 2);
  await expect(`${published}\n`).toMatchFileSnapshot("../../../exercise.schema.json");
  const editor = z.fromJSONSchema(JSON.parse(published));
  for (const { files } of (await loadCourse()).units.flatMap((unit) => unit.exercises)) {
    editor.parse(parse(Buffer.from(files.get("exercise.md")).toString().split("\n---\n")[0]));
  }
  expect(editor.safeParse({ title: "T", checks: [{ name: "A", exist: "a" }] }).success).toBe(false);
});
