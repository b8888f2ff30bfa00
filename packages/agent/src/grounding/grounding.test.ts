import { memoryFiles } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { CHANGING } from "../prompts/reference-card.ts";
import { mentionedIn, newNameIn } from "./mentions.ts";
import { nearestPaths } from "./nearest-paths.ts";
import { nearestRecipes } from "./nearest-recipes.ts";
import { repairQuoting } from "./repair-quoting.ts";
import { survey } from "./survey.ts";

const names = [
  "report.txt",
  "Jo's poem.txt",
  "tax form.pdf",
  "school/essay.md",
  "pics/a.png",
  "pics/b.png",
];
const files = memoryFiles(WORKSPACE, Object.fromEntries(names.map((name) => [name, "text"])));

test.each([
  ["count the words in my essay", ["school/essay.md"]],
  ["put report.txt in school", ["report.txt", "school"]],
  ["read jos poem", ["Jo's poem.txt"]],
  ["where is the pdf?", ["tax form.pdf"]],
  ["find every png", []],
  ["form a queue", []],
  ["make pics.zip and old-report.txt", []],
])("%j mentions %j", async (request, expected) => {
  const found = mentionedIn(request, await survey(files, WORKSPACE, 50));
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
  ["what's in pics?", ["ls FOLDER"]],
  ["please make a folder called x and then go into it", ["mkdir -p 'NAME'", "cd FOLDER"]],
  ['add "delete the folder" to my report', ["echo 'TEXT' >> FILE"]],
  ["how many lines does report.txt have?", ["wc -l FILE"]],
  ["how many TODO lines does report.txt have?", ["grep -ci WORD FILE"]],
  ["make report.txt executable", ["chmod +x FILE"]],
  ["take away execute permission from report.txt", ["chmod a-x FILE"]],
  ["let only me open report.txt", ["chmod go-rwx PATH"]],
  ["prevent people from editing report.txt", ["chmod a-w FILE"]],
  ["put report.txt and pics into all.zip", ["zip -r NAME.zip PATHS"]],
  ["list what is in all.zip", ["unzip -l ARCHIVE"]],
  ["how many names are listed in report.txt?", ["wc -l FILE"]],
  ["put report.txt into all.tar", ["tar -cf NAME.tar PATHS"]],
  ["who plays bass according to report.txt", ["grep -i WORD FILE"]],
  ["make report.txt executable and then run it", ["chmod +x FILE", "bash FILE"]],
  ["let me read what is written in report.txt", ["cat FILE"]],
  ["what have I got in pics?", ["ls FOLDER"]],
  ["back up report.txt as spare.txt", ["cp FILE DESTINATION", "cp -r FOLDER DESTINATION"]],
  ["make a zip of pics", ["zip -r NAME.zip PATHS"]],
  ["make a folder called x and put report.txt in it", ["mkdir -p 'NAME'", "mv PATH FOLDER/"]],
  ["good morning", []],
])("the reference card's lines for %j are %j", async (request, expected) => {
  const mentioned = mentionedIn(request, await survey(files, WORKSPACE, 50));
  expect(nearestRecipes(request, mentioned).map(([, command]) => command)).toEqual(expected);
});

test("a question is never shown a command that changes files", () => {
  const shown = CHANGING.flatMap(([job]) => nearestRecipes(`did I ${job}?`, []));
  expect(shown.filter((recipe) => CHANGING.includes(recipe))).toEqual([]);
});

test.each([
  ["make a folder called Field Work", "Field Work"],
  ["create a file named week 2 plan.md.", "week 2 plan.md"],
  ["join them into one file, both.txt", "both.txt"],
  ["make a folder called notes", undefined],
  ["make a folder called notes in school", undefined],
  ["make a folder called notes please", undefined],
  ["make folders called red green blue", undefined],
])("the new name in %j is %j", (request, name) => {
  expect(newNameIn(request)).toBe(name);
});
