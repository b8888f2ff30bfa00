// What the API keeps and shows. Marking and the pages are in e2e/pages-lessons.test.ts.
import { adoptExercises, findSession, readDrafts, requireVariant } from "@shellyard/db";
import { exportZip, packExercise } from "@shellyard/exercises/format";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { assign } from "../../testing/assigned.ts";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { lessonFrom } from "../../testing/lessons.ts";
import { startNextFrom } from "./origin.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const QUESTIONS = `questions:
  - {id: pick, ask: Which?, explain: SECRET, choices: [{right: a}, {wrong: b, feedback: SECRET}]}
  - {id: short, ask: What?, answer: SECRET, feedback: SECRET}
  - {id: why, ask: Why?, written: SECRET}`;
const PICTURES = { "fig/a b.svg": "<svg/>", "key.svg": "<svg/>", "setup.sh": "" };
const first = lessonFrom("first", "variables: {n: [1, 2]}");
const task = lessonFrom("task", "checks: [{name: Made, exists: a}]", "Make a.", {
  "solution.sh": "touch a",
});
const EXERCISES = [
  task,
  lessonFrom("after", "continues: task", "Go on.", {}, task),
  lessonFrom("page", "", "## Here\n![A](<fig/a b.svg>)", PICTURES),
  lessonFrom("quiz", QUESTIONS),
  lessonFrom("heavy", `weight: 3\n${QUESTIONS}`),
  lessonFrom("practice", `weight: 0\n${QUESTIONS}`),
  first,
  lessonFrom("second", "continues: first", "{{n}}", {}, first),
];

/** A student with these exercises in one assignment. `open` gives the path of a session on one. */
async function studentWith(exercises: string[], terms = {}) {
  const assigned = await assign(lab, terms);
  await adoptExercises(lab.db, assigned.courseId, EXERCISES.map(packExercise));
  await assigned.change({ exercises });
  const open = async (exercise: string) => {
    const { id } = (await assigned.open({ exercise })).body;
    const { workspaceId } = await findSession(lab.db, id);
    return { id, workspaceId, session: `/sessions/${id}` };
  };
  return { ...assigned, open };
}

test("a reading keeps its place and that it was read, and has no column", async () => {
  const { student, instructor, open, path, course } = await studentWith(["page"]);
  const { session } = await open("page");
  await student.put(`${session}/progress`, { section: "here" });
  await student.put(`${session}/progress`, { read: true });
  expect((await student.get(`${session}/exercise`)).body).toMatchObject({
    kind: "reading",
    section: "here",
    read: true,
  });
  expect((await student.get(path)).body.exercises).toMatchObject([{ passed: true, mark: null }]);
  expect((await instructor.get(`${course}/grades`)).body.assignments).toEqual([]);
});

test("only a figure that the page shows is served, and it can run nothing", async () => {
  const { student, open } = await studentWith(["page"]);
  const { session } = await open("page");
  const fetchFile = (file: string) => student.get(`${session}/figures/${encodeURIComponent(file)}`);
  const { headers } = await fetchFile("fig/a b.svg");
  expect(headers.get("content-type")).toBe("image/svg+xml");
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'.*sandbox$/);
  for (const file of ["key.svg", "setup.sh", "exercise.md", "fig/../key.svg"]) {
    expect((await fetchFile(file)).status).toBe(404);
  }
});

test("answers are kept as they are given and exported, and no key comes with them", async () => {
  const { student, open } = await studentWith(["quiz"]);
  const { session } = await open("quiz");
  await student.put(`${session}/answers/pick`, { answer: ["b"] });
  for (const answer of ["4", "42"]) await student.put(`${session}/answers/short`, { answer });
  const { body } = await student.get(`${session}/exercise`);
  expect(body.questions.map(({ draft }) => draft)).toEqual([["b"], "42", null]);
  expect(JSON.stringify(body)).not.toContain("SECRET");

  const records = unzipSync((await student.get("/me/records.zip")).body);
  const [, bytes] = Object.entries(records).find(([name]) => name.endsWith("attempts.json"));
  expect(JSON.parse(Buffer.from(bytes).toString()).drafts).toEqual({ pick: ["b"], short: "42" });
});

test("an answer of the wrong form is refused, and questions cannot be marked as read", async () => {
  const { student, open } = await studentWith(["quiz"]);
  const { session } = await open("quiz");
  for (const [question, answer, message] of [
    ["pick", ["a", "b"], "must be one choice"],
    ["pick", ["c"], "a list of its choices"],
    ["short", ["a"], "must be text"],
    ["why", "x".repeat(8_001), "8000"],
    ["gone", "a", 'no question "gone"'],
  ]) {
    const { body } = await student.put(`${session}/answers/${question}`, { answer });
    expect(body.error.message).toContain(message);
  }
  expect((await student.put(`${session}/progress`, { read: true })).status).toBe(409);
});

test("an answer as it stood at the due time outlives later ones until it is collected", async () => {
  const { student, open } = await studentWith(["quiz"], { dueAt: "2100-01-01T00:00" });
  const { session, workspaceId } = await open("quiz");
  const answer = (text: string) => student.put(`${session}/answers/why`, { answer: text });
  await answer("on time");
  const dueAt = new Date(Date.now() - 60_000);
  for (const table of ["answer_drafts", "collections"]) {
    await lab.db.execute(
      `update ${table} set at = '${dueAt.toISOString()}' where workspace_id = '${workspaceId}'`,
    );
  }
  await answer("late");
  await answer("later");
  expect(await readDrafts(lab.db, workspaceId, dueAt)).toEqual({ why: "on time" });
  expect(await readDrafts(lab.db, workspaceId)).toEqual({ why: "later" });
});

test("a total goes by weight, and neither a reading nor practice is in it", async () => {
  const { instructor, open, course } = await studentWith(["page", "quiz", "heavy", "practice"]);
  await addAttempt(lab.db, (await open("heavy")).id, { score: 1 });
  await addAttempt(lab.db, (await open("practice")).id, { score: 0 });
  const { assignments, items } = (await instructor.get(`${course}/grades`)).body;
  expect(assignments[0].exercises.map(({ slug }) => slug)).toEqual(["quiz", "heavy"]);
  expect(items[0].assignments[0].mark).toBe(0.75);
  expect(String((await instructor.get(`${course}/grades/export`)).body)).toContain(
    "heavy (%, weight 3)",
  );
});

test("the steps of a project share a seed, whichever is opened first", async () => {
  const { open } = await studentWith(["first", "second", "quiz"]);
  const seeds = [];
  for (const slug of ["second", "first", "quiz"]) {
    seeds.push((await requireVariant(lab.db, (await open(slug)).workspaceId)).seed);
  }
  expect(seeds.map((seed) => seed === seeds[0])).toEqual([true, true, false]);
});

test("the reference state ends the work on an unsolved step, once the student agrees", async () => {
  const { student, open } = await studentWith(["task", "after"]);
  const [earlier, later] = [await open("task"), await open("after")];
  const viewOf = async ({ session }) => (await student.get(`${session}/exercise`)).body;
  const givesUp = [{ slug: "task", title: "task" }];
  expect((await viewOf(later)).step.reference).toEqual({ offered: true, givesUp });
  const request = { keepFiles: false, from: "reference" } as const;
  const refused = await student.post(`${later.session}/reset`, request);
  expect(refused.body.error.message).toContain('list "task" in `giveUp`');
  await addAttempt(lab.db, earlier.id, { score: 0.5 });

  const session = await findSession(lab.db, later.id);
  await startNextFrom(lab.db, session, { ...request, giveUp: ["task"] });
  expect((await viewOf(later)).step.reference).toEqual({ offered: true, givesUp: [] });
  expect(await viewOf(earlier)).toMatchObject({ givenUp: true, result: { mark: 0.5 } });
  await expect(addAttempt(lab.db, earlier.id, { score: 1 })).rejects.toThrow("You gave up");
  const due = `select from collections where workspace_id = '${earlier.workspaceId}' and at <= now()`;
  expect(await lab.db.execute(due)).toHaveLength(1);
});

test.each([
  { opensAt: "2190-01-01T00:00" },
  { exam: true, minutes: 60, opensAt: "2020-01-01T00:00" },
])("no reference state is offered while the step before is set with %j", async (terms) => {
  const { student, instructor, course, open } = await studentWith(["after"]);
  const { session } = await open("after");
  const referenceOf = async () => (await student.get(`${session}/exercise`)).body.step.reference;
  expect(await referenceOf()).toEqual({ offered: true, givesUp: [] });
  await instructor.post(`${course}/assignments`, { exercises: ["task"], ...terms });
  expect(await referenceOf()).toEqual({ offered: false, givesUp: [] });
  const request = { keepFiles: false, from: "reference", giveUp: ["task"] };
  const refused = await student.post(`${session}/reset`, request);
  expect(refused.body.error.message).toContain("not offered yet");
});

test("a step is imported onto the course's step before it, and follows that one's edits", async () => {
  const { instructor, course } = await studentWith(["quiz"]);
  const path = `${course}/exercises`;
  const third = lessonFrom("third", "continues: second", "{{n}}", {}, EXERCISES.at(-1));
  const imported = await instructor.send("POST", `${path}.zip`, exportZip([third]));
  expect(imported.body.items).toMatchObject([{ outcome: "added" }]);

  const edit = async (from: string, to: string) => {
    const { version, files } = (await instructor.get(`${path}/first`)).body;
    const text = files[0].text.replace(from, to);
    return instructor.put(`${path}/first`, { version, files: [{ path: "exercise.md", text }] });
  };
  expect((await edit("{n:", "{m:")).body.error.message).toContain("{{n}} is not listed");
  await edit("[1, 2]", "[3]");
  expect((await instructor.get(`${path}/third`)).body.version).toBe(2);
  expect((await edit("variables", "continues: third\nvariables")).body.error.message).toContain(
    "circle: first continues third continues second continues first",
  );
  expect((await instructor.send("DELETE", `${path}/first`)).body.error.message).toContain(
    '"second" continues',
  );
});
