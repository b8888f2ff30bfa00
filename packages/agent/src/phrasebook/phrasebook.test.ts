import { memoryFiles, outline } from "@shellyard/policy";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { mentionedIn } from "../grounding/mentions.ts";
import { survey } from "../survey.ts";
import { factsFor } from "./facts.ts";
import { CHANGING, JOBS } from "./jobs/index.ts";
import { LESSON } from "./jobs/lessons.ts";
import { filled } from "./slots.ts";
import { workedExample } from "./worked-example.ts";

const names = ["report.txt", "Jo's poem.txt", "run.sh", "school/essay.md", "pics/a.png", "all.zip"];
const files = memoryFiles(WORKSPACE, Object.fromEntries(names.map((name) => [name, "text"])));
const entries = await survey(files, WORKSPACE, 50);
const exampleFor = (request) => workedExample(request, mentionedIn(request, entries));

test.each([
  ["what have I got in pics?", /^ls FOLDER$/],
  ["let me read what is written in Jo's poem.txt", /^cat FILE$/],
  ["how many lines does report.txt have?", /^wc -l/],
  ["how many TODO lines does report.txt have?", /^grep -ci? WORD FILE$/],
  ['add "delete the folder" to my report', />> FILE$/],
  ["take away execute permission from run.sh", /^chmod a?-x FILE$/],
  ["prevent people from editing report.txt", /^chmod \w+-w FILE$/],
  ["back up report.txt as spare.txt", /^cp FILE NEW$/],
  ["put report.txt into lot.tar", /^tar -cf TAR/],
  ["I have no use for the png in pics, erase it", /^rm /],
  ["there is an essay in school, what is it about?", /^cat FILE$/],
  ["coppy report.txt into school", /^cp /],
  ["show me reprot.txt", /^cat FILE$/],
  ["list what is in all.zip", /^unzip -l ZIP$/],
  ["please make a folder called x and then go into it", /^mkdir .* && cd /],
  ["make run.sh executable and then run it", /^chmod \+x \w+ && /],
])("the example for %j is like %s", async (request, template) => {
  expect((await exampleFor(request)).template).toMatch(template);
});

test.each([
  ["show the last two lines of report.txt", "tail -n 2 diary.txt"],
  ["show me the 7th line of report.txt", "sed -n 7p diary.txt"],
])("the example for %j has its number", async (request, command) => {
  expect((await exampleFor(request)).command).toBe(command);
});

test.each(["what is a pipe?", "what's the difference between cp and mv"])(
  "%j is a lesson",
  async (request) => {
    expect(await exampleFor(request)).toBe("lesson");
  },
);

test("a long request gets no example", async () => {
  expect(await exampleFor(`count the lines of report.txt ${"carefully ".repeat(20)}`)).toBe(
    undefined,
  );
});

test("a question is never shown a command that changes files", async () => {
  const shown = await Promise.all(
    CHANGING.map(({ phrasings }) => exampleFor(`did I ${filled(phrasings[0])}?`)),
  );
  const changing = CHANGING.map(({ command }) => command);
  expect(shown.filter((example) => changing.includes(example?.template))).toEqual([]);
});

test("every job's command is sound shell, and none that is listed as reading changes a file", () => {
  const wrong = JOBS.filter((job) => job !== LESSON).filter((job) => {
    const { valid, kind } = outline(filled(job.command));
    return !valid || (!CHANGING.includes(job) && ["mutation", "mixed"].includes(kind));
  });
  expect(wrong.map(({ command }) => command)).toEqual([]);
});

test.each([
  ["what does && mean?", [/only if the first succeeds/]],
  ["is > the same as |", [/pipe/, /overwrites/]],
  ["what is a kernel?", []],
])("the facts for %j are %s", (question, facts) => {
  expect(factsFor(question)).toEqual(facts.map((fact) => expect.stringMatching(fact)));
});
