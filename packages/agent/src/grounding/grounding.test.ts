import { memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { survey } from "../survey.ts";
import { isAmbiguous } from "./ambiguity.ts";
import { diagnose } from "./diagnose.ts";
import { isPlainlyNamed, mentionedIn } from "./mentions.ts";
import { nearestPaths } from "./nearest-paths.ts";
import { newEntries } from "./new-path.ts";
import { repairQuoting } from "./repair-quoting.ts";
import { repairSpelling } from "./repair-spelling.ts";

const names = [
  "report.txt",
  "Jo's poem.txt",
  "tax form.pdf",
  "school/essay.md",
  "pics/a.png",
  "pics/b.png",
];
const files = memoryFiles(WORKSPACE, Object.fromEntries(names.map((name) => [name, "text"])));
const mentioned = async (request) => mentionedIn(request, await survey(files, WORKSPACE, 50));

test.each([
  ["count the words in my essay", ["school/essay.md"]],
  ["put report.txt in school", ["report.txt", "school"]],
  ["zip school/essay.md", ["school/essay.md"]],
  ["make school/new.md", ["school"]],
  ["turn report.txt into a short essay", ["report.txt"]],
  ["add report.txt to my essay", ["report.txt", "school/essay.md"]],
  ["read jos poem", ["Jo's poem.txt"]],
  ["where is the pdf?", ["tax form.pdf"]],
  ["find every png", []],
  ["form a queue", []],
  ["make pics.zip and old-report.txt", []],
])("%j mentions %j", async (request, expected) => {
  const found = await mentioned(request);
  expect(found.map(({ path }) => path.slice(WORKSPACE.length + 1))).toEqual(expected);
});

test.each([
  ["/home/user/report.txt", ["report.txt"]],
  ["reprot.txt", ["report.txt"]],
  ["Essay.txt", ["school/essay.md"]],
  ["tax_form.pdf", ["tax form.pdf"]],
  ["zebra.txt", []],
])("the nearest paths to %j are %j", async (missing, expected) => {
  expect(await nearestPaths(files, WORKSPACE, missing)).toEqual(expected);
});

test.each([
  ["mv tax form.pdf t.pdf", "mv 'tax form.pdf' t.pdf"],
  ["cat 'Jo's poem.txt' | wc", `cat "Jo's poem.txt" | wc`],
  ["echo hi >> Jo's poem.txt", `echo hi >> "Jo's poem.txt"`],
  ['cat "tax form.pdf"', 'cat "tax form.pdf"'],
  ["echo 'see tax form.pdf today' > a", "echo 'see tax form.pdf today' > a"],
  ["cat syntax form.pdf", "cat syntax form.pdf"],
])("the quoting of %j becomes %j", (command, expected) => {
  expect(repairQuoting(command, names)).toBe(expected);
});

test.each([
  ["mv -old.txt new.txt", "mv ./-old.txt new.txt"],
  ["cat '-old.txt' | wc -l", "cat ./-old.txt | wc -l"],
  ["rm -- -old.txt", "rm -- -old.txt"],
  ["find . -name -old.txt", "find . -name -old.txt"],
  ["ls -l", "ls -l"],
])("beside files named -old.txt and -l, %j becomes %j", (command, expected) => {
  expect(repairQuoting(command, ["-old.txt", "-l"])).toBe(expected);
});

test.each([
  ["make a folder called Field Work", "Field Work"],
  ["create a file named week 2 plan.md.", "week 2 plan.md"],
  ["I need a folder, call it Field Work (two words)", "Field Work"],
  ["join them into one file, both.txt", "both.txt"],
  ["copy report.txt to spare.txt", "spare.txt"],
  ["read tax form.pdf", undefined],
  ["make a.txt and b.txt", undefined],
  ["make a folder called notes", undefined],
  ["make a folder called notes in school", undefined],
  ["make a folder called notes please", undefined],
  ["make folders called red green blue", undefined],
])("the new name in %j is %j", async (request, name) => {
  const made = newEntries(request, "touch NEW", await mentioned(request), WORKSPACE);
  expect(made.map(({ path }) => path)).toEqual(name ? [`${WORKSPACE}/${name}`] : []);
});

test("each new name is found, where the usual command takes several", () => {
  const made = newEntries("make a.txt and b.txt", "touch NEW NEW2", [], "/w");
  expect(made.map(({ path }) => path)).toEqual(["/w/a.txt", "/w/b.txt"]);
});

test.each([
  ["rename essay.md to final.md", "mv FILE NEW", "school/final.md"],
  ["copy essay.md as final.md", "cp FILE NEW", "final.md"],
  ["make final.md in pics", "touch FOLDER/NEW", "pics/final.md"],
])("for %j, by %j, the new file is %j", async (request, template, path) => {
  const [made] = newEntries(request, template, await mentioned(request), WORKSPACE);
  expect(made.path).toBe(`${WORKSPACE}/${path}`);
});

test.each([
  ["delete the plan", true],
  ["rename plan.txt to old.txt", true],
  ["delete may/plan.txt", false],
  ["delete the plan in june", false],
  ["delete both plans", false],
  ["show me the plan", false],
])("with two plans, %j is ambiguous: %s", async (request, expected) => {
  const twins = memoryFiles(WORKSPACE, { "may/plan.txt": "a", "june/plan.txt": "b" });
  const found = mentionedIn(request, await survey(twins, WORKSPACE, 50));
  expect(isAmbiguous(request, found, WORKSPACE)).toBe(expected);
});

test.each([
  ["cat Report.txt", 1, "No such file or directory", /capitals.*Did you mean report\.txt/],
  ["cat tax form.pdf", 1, "No such file or directory", /space.*quotes: `'tax form\.pdf'`/],
  ["mv -i tax form.pdf new.pdf", 1, "target 'new.pdf': Not a directory", /'tax form\.pdf'/],
  ["grep zebra 'tax form.pdf'", 1, "", /^$/],
  ["./report.txt", 126, "Permission denied", /chmod \+x/],
  ["cat zebra.txt", 1, "No such file or directory", /^$/],
])("the failure of %j is explained from the files", async (command, exitCode, output, said) => {
  const past = { actor: "student", command, cwd: WORKSPACE, exitCode, output };
  expect((await diagnose(past, files)) ?? "").toMatch(said);
});

test.each([
  ["rm tax_form.pdf", "delete my tax form", "rm 'tax form.pdf'"],
  ["rm tax_form.pdf", "delete tax_form.pdf", "rm tax_form.pdf"],
  ["mv 'tax form.pdf' tax_form.pdf", "lose the space", "mv 'tax form.pdf' tax_form.pdf"],
])("%j, for %j, is spelt %j", (command, request, expected) => {
  expect(repairSpelling(command, names, request)).toBe(expected);
});

test.each([
  ["why is the report empty?", true],
  ["explain cat report.txt", true],
  ["what do the reports of df mean?", false],
])("%j plainly names report.txt: %s", (request, expected) => {
  expect(isPlainlyNamed({ path: "/w/report.txt", isDirectory: false }, request)).toBe(expected);
});
