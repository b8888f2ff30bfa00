import { setMember } from "@shellyard/db";
import { exportZip, findExercises } from "@shellyard/exercises/format";
import { afterAll, expect, test, vi } from "vitest";
import { accessibilityFaults } from "./pages/accessibility.ts";
import { hasFocus, LabScreen, shows, startPages } from "./pages/visitor.ts";

vi.setConfig({ testTimeout: 120_000 });
const PATIENCE = { timeout: 60_000, interval: 100 };

const pages = await startPages({ env: { SHELLYARD_POOL_SIZE: "2" } });
afterAll(pages.stop);
const { stack } = pages;
const course = `/courses/${stack.courseId}`;
const instructor = await stack.person("instructor");

const quiz = (right: string, wrong: string) => `---
title: A quiz
questions:
  - id: pick
    ask: Which lists files?
    choices: [{right: ${right}}, {wrong: ${wrong}, feedback: That moves you.}, {wrong: rm}]
  - {id: out, prints: cat code}
  - {id: why, ask: Why?, written: The model answer.}
---
## Questions
`;
const FILES = {
  "reading/exercise.md": `---
title: A reading
---
See [the end](#the-end), and <b>then</b> [the quiz](../quiz/exercise.md#questions).

![A square](fig/square.svg "Four sides")

\`\`\`bash
$ touch one
$ touch two\x1b[201~\x0f
\`\`\`

${"Type **`ls -l`** or `ls -l`, and then ".repeat(12)}stop.

~~~output
${"/a/long/path".repeat(20)}
~~~

::: challenge Try it
::: solution
It is {{hidden}}.
:::
:::
${"\nMore text.\n".repeat(40)}
## The end
${"\nMore text.\n".repeat(40)}`,
  "reading/fig/square.svg":
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect width="40" height="40"/></svg>',
  "quiz/exercise.md": quiz("ls", "cd"),
  "quiz/setup.sh": 'token code; echo "$code" >code',
  "first/exercise.md": `---
title: First step
variables: {n: {from: 1, to: 999999}}
checks: [{name: Written, exists: "notes{{n}}"}]
---
Write notes{{n}}`,
  "first/solution.sh": 'echo reference >"notes$n"',
  "second/exercise.md": `---
title: Second step
continues: first
checks: [{name: Copied, copy: kept, of: "notes{{n}}"}]
---
Copy notes{{n}}`,
  "second/solution.sh": 'cp "notes$n" kept',
};

async function publish(texts: Record<string, string>): Promise<void> {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const exercises = findExercises(files, "course").map(({ exercise }) => exercise);
  await instructor.call("POST", `${course}/exercises.zip`, exportZip(exercises));
  const listed = async () => (await instructor.call("GET", `${course}/exercises`)).items;
  await vi.waitUntil(
    async () => (await listed()).every(({ state }) => state !== "verifying"),
    PATIENCE,
  );
  expect((await listed()).flatMap(({ problems }) => problems)).toEqual([]);
}
await publish(FILES);

async function assign(exercises: string[], terms = {}) {
  const { id } = await instructor.call("POST", `${course}/assignments`, { exercises, ...terms });
  const path = `${course}/assignments/${id}`;
  const attempts = async () => (await instructor.call("GET", `${path}/attempts`)).items;
  return { assignmentId: id, path, attempts };
}

test("a student reads a page, and answers its quiz from the keyboard", async () => {
  const { assignmentId } = await assign(["reading", "quiz"]);
  const student = await stack.person();
  const page = await pages.visit(student, `${course}/lab?assignment=${assignmentId}`);
  const lab = new LabScreen(page);
  await lab.prompt();
  const session = await student.session({ assignmentId, exercise: "reading" });
  const text = page.getByRole("region", { name: "Instructions" });
  await shows(text, "<b>then</b>");
  const figure = text.getByRole("img", { name: "A square" });
  await expect.poll(() => figure.evaluate((image) => image.naturalWidth)).toBe(40);
  const overflows = (blocks) => blocks.map((block) => block.scrollWidth - block.clientWidth);
  expect(await text.locator("pre").evaluateAll(overflows)).toEqual([0, 0]);
  const heights = (spans) => [...new Set(spans.map((span) => span.offsetHeight))];
  expect(await text.getByText("ls -l", { exact: true }).evaluateAll(heights)).toHaveLength(1);
  expect(await text.innerText()).not.toContain("hidden");
  await text.locator("summary").press("Enter");
  await shows(text, "It is {{hidden}}.");

  await lab.button("Put at the prompt").press("Enter");
  await shows(lab.terminal, /touch one\s+touch two/);
  await hasFocus(lab.button("Put at the prompt"));
  expect(await session.read("one")).toBeUndefined();
  expect(await accessibilityFaults(page)).toEqual([]);

  await text.getByRole("link", { name: "the end" }).click();
  await expect
    .poll(async () => (await student.call("GET", `${session.path}/exercise`)).section)
    .toBe("the-end");
  stack.model.script({ reply: "It is the last part." });
  await (await session.say("What is this part about?")).ended();
  expect(JSON.stringify(stack.model.requests)).toContain("at the heading #the-end");
  await lab.button("Mark as read").click();
  await page.getByRole("img", { name: "Read", exact: true }).waitFor();

  await text.getByRole("link", { name: "the quiz" }).click();
  const question = (number: number) => page.getByRole("form", { name: `Question ${number}` });
  const answer = async (choice: string) => {
    await question(1).getByRole("radio", { name: choice, exact: true }).press("Space");
    await question(1).getByRole("button", { name: "Check answer" }).press("Enter");
  };
  await lab.prompt();
  const inQuiz = await student.session({ assignmentId, exercise: "quiz" });
  await answer("cd");
  await shows(question(1).getByRole("status"), "That moves you.");
  await answer("ls");
  await shows(question(1), "0.5 of 1 point");

  await question(3).getByRole("textbox", { name: "Why?" }).fill("Because.");
  await shows(question(3), "Saved");
  await page.reload();
  expect(await question(3).getByRole("textbox").inputValue()).toBe("Because.");
  await question(2)
    .getByRole("textbox")
    .fill(await inQuiz.read("code"));
  await lab.button("Check all answers").press("Enter");
  await shows(question(2).getByRole("status"), "Right");
  await shows(question(3).getByRole("status"), "Handed in");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a step starts from the student's own files, or says that it did not", async () => {
  const [one, two] = [await assign(["first"]), await assign(["second"])];
  const student = await stack.person();
  const first = await student.session({ assignmentId: one.assignmentId });
  const notes = (await student.call("GET", `${first.path}/exercise`)).instructions.split(" ")[1];
  await first.write(notes, "mine");

  const second = await student.session({ assignmentId: two.assignmentId });
  expect(await second.read(notes)).toBe("mine");
  await second.write("kept", "mine");
  expect(await second.post("check")).toMatchObject({ passed: true });

  await second.post("reset", { keepFiles: false, from: "reference", giveUp: ["first"] });
  await second.reaches("ready");
  expect(await second.read(notes)).toBe("reference\n");
  await second.post("check");
  await expect(first.post("check")).rejects.toThrow("You gave up");
  expect((await two.attempts()).map(({ reference }) => reference)).toEqual(["started", null]);
  await expect.poll(one.attempts, PATIENCE).toMatchObject([{ collected: true }]);

  const skipper = await stack.person();
  const skipped = await skipper.session({ assignmentId: two.assignmentId });
  const { instructions } = await skipper.call("GET", `${skipped.path}/exercise`);
  expect(await skipped.read(instructions.split(" ")[1].trim())).toBeUndefined();
});

test("answers that were only saved are collected, and regraded when the key is corrected", async () => {
  const { assignmentId, path, attempts } = await assign(["quiz"], { dueAt: "2199-01-01T00:00" });
  const student = await stack.person();
  const session = await student.session({ assignmentId });
  await student.call("PUT", `${session.path}/answers/pick`, { answer: ["cd"] });
  await (await session.terminal()).run("lab answer 3 Because.");
  // A due time is a whole minute, which is too long to wait for.
  await stack.db.execute(`update collections set at = now() where not done`);
  await expect
    .poll(attempts, PATIENCE)
    .toMatchObject([{ collected: true, score: 0, answers: { pick: [["cd"]], why: ["Because."] } }]);

  const marking = `${path}/attempts/${(await attempts())[0].id}/marking`;
  expect((await instructor.call("GET", marking)).written).toMatchObject([
    { model: "The model answer.", text: "Because." },
  ]);

  await publish({ "quiz/exercise.md": quiz("cd", "ls"), "quiz/setup.sh": FILES["quiz/setup.sh"] });
  await instructor.call("POST", `${path}/regrades`, { exercise: "quiz" });
  await expect.poll(attempts, PATIENCE).toMatchObject([{ score: 0.5, firstScore: 0 }]);
});

test("a newcomer lands on the first lesson, and later practises what took help", async () => {
  const courseId = (await instructor.call("POST", "/courses", { title: "Practice" })).id;
  const student = await stack.person();
  const own = `/courses/${courseId}`;
  await setMember(stack.db, courseId, student.account.id, "student");
  const exercises = ["the-shell", "where-am-i"];
  const { id: assignmentId } = await instructor.call("POST", `${own}/assignments`, { exercises });
  const page = await pages.visit(student, own);
  const lab = new LabScreen(page);
  await shows(page.getByRole("region", { name: "Lesson", exact: true }), "Meet the shell");
  await page.getByRole("link", { name: "My skills", exact: true }).click();
  await shows(page.getByRole("main"), "No skills to show yet");

  const marked = await student.session({ courseId, assignmentId, exercise: "where-am-i" });
  const solve = async (session) => (await session.terminal()).run('lab submit "$(pwd)"');
  await marked.post("hints");
  await solve(marked);
  await page.reload();
  const group = (name: string) => page.getByRole("region", { name, exact: true });
  await shows(group("Done with help"), "pwd");
  expect(await accessibilityFaults(page)).toEqual([]);
  await group("Review next")
    .getByRole("button", { name: /^Practise/ })
    .press("Enter");
  await lab.prompt();

  const practise = () => student.session({ courseId, exercise: "where-am-i" });
  const first = await practise();
  await first.write("scratch", "mine");
  await solve(first);
  await shows(group("Practice"), "Solved");
  await lab.button("New variant").press("Enter");
  await group("Practice").getByText("Solved").waitFor({ state: "hidden" });
  expect(await (await practise()).read("scratch")).toBeUndefined();

  await page.getByRole("link", { name: "My skills", exact: true }).click();
  await shows(group("Done unaided"), /pwd.*Resume/s);
  await shows(group("Review next"), "Nothing needs reviewing");
  const attempts = await instructor.call("GET", `${own}/assignments/${assignmentId}/attempts`);
  expect(attempts.items).toHaveLength(1);
});
