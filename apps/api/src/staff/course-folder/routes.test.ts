import { claimExerciseJob, recordVerification } from "@shellyard/db";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const YAML = `# Autumn term
title: Birds
units:
  - title: Files
    exercises: [count, where-am-i]
assignments:
  - id: week-1
    title: Week 1
    exercises: [count, where-am-i]
    opens: 2020-01-06
    due: 2130-01-13 17:00 # before the lecture
    latePercent: 50
`;
const task = (more = "") =>
  `---\ntitle: Count\n${more}checks:\n  - {name: Made, exists: a}\n---\nMake a.\n`;

async function verifyAll(problems = []) {
  for (
    let job = await claimExerciseJob(lab.db, 60);
    job;
    job = await claimExerciseJob(lab.db, 60)
  ) {
    await recordVerification(lab.db, job, problems);
  }
}

/** A course in Paris, and its folder as a map from path to text. */
async function newCourse(more = {}) {
  const courseId = await lab.addCourse();
  const course = `/courses/${courseId}`;
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  await instructor.send("PATCH", course, { timeZone: "Europe/Paris" });
  const folder = {
    "course.yaml": YAML,
    "one/count/exercise.md": task(),
    "one/count/solution.sh": "touch a\n",
    ...more,
  };
  const send = async (verb, from, flags) => {
    const files = Object.entries(from).map(([path, text]) => ({ path, content: btoa(text) }));
    const { status, body } = await instructor.post(`${course}/${verb}`, { files, ...flags });
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  };
  const list = async (what) => (await instructor.get(`${course}/${what}`)).body.items;
  const push = (flags) => send("push", folder, flags);
  return {
    courseId,
    course,
    instructor,
    folder,
    list,
    push,
    async pushWhole() {
      await push();
      await verifyAll();
      return push();
    },
    async pull(into = folder, flags = {}) {
      const report = await send("pull", into, flags);
      for (const path of report.remove) delete into[path];
      for (const { path, content } of report.write) into[path] = atob(content);
      return report;
    },
    edit(from, to, path = "course.yaml") {
      expect(folder[path]).toContain(from);
      folder[path] = folder[path].replace(from, to);
    },
    async inBrowser(change) {
      const [{ id }] = await list("assignments");
      await instructor.send("PATCH", `${course}/assignments/${id}`, change);
    },
  };
}

async function withMark(more) {
  const it = await newCourse(more);
  await it.pushWhole();
  const student = await lab.addPerson({ courseId: it.courseId });
  const [{ id: assignmentId }] = await it.list("assignments");
  const start = { courseId: it.courseId, assignmentId, exercise: "count" };
  const { body: session } = await student.post("/sessions", start);
  await addAttempt(lab.db, session.id, { score: 1 });
  const mark = async () => (await it.list("grades"))[0].assignments[0].mark;
  return { ...it, assignmentId, student, mark };
}

const NOTHING = { changes: [], mistakes: [], notes: [] };
const named = ({ changes }) => changes.map(({ outcome, name }) => `${outcome} ${name}`);
const saying = (words, more = {}) => ({ cause: expect.stringContaining(words), ...more });

test("a push sets an assignment once its exercise is proven, and then has nothing to do", async () => {
  const { push, list } = await newCourse();
  const audit = await list("audit");
  expect(named(await push({ dryRun: true }))).toEqual(["new count", "new units", "new week-1"]);
  expect(await list("audit")).toEqual(audit);

  expect((await push()).pending).toMatchObject({ exercises: ["count"], assignments: ["week-1"] });
  await verifyAll();
  expect(named(await push())).toEqual(["new week-1"]);
  expect(await list("assignments")).toMatchObject([
    { title: "Week 1", opensAt: "2020-01-05T23:00:00.000Z", dueAt: "2130-01-13T16:00:00.000Z" },
  ]);
  expect((await list("exercises")).slice(0, 3)).toMatchObject([
    { slug: "count", unit: "Files", ships: false },
    { slug: "where-am-i", unit: "Files", ships: true },
    { unit: "Ready-made: Moving about", unitSummary: expect.stringMatching(/\w/) },
  ]);
  const before = [await list("audit"), await list("exercises")];
  expect(await push()).toMatchObject(NOTHING);
  expect([await list("audit"), await list("exercises")]).toEqual(before);
});

test("an exercise that fails verification is a mistake on every push, and is not assigned", async () => {
  const { push, list } = await newCourse();
  await push();
  await verifyAll(["solution.sh fails"]);
  expect((await push()).mistakes).toMatchObject([
    saying("solution.sh fails", { file: "one/count/exercise.md" }),
    saying("failed verification", { file: "course.yaml", line: 7 }),
  ]);
  expect(await list("assignments")).toEqual([]);
});

test("each mistake is named, and the rest is pushed", async () => {
  const more = `  - {id: b, title: B, exercises: nowhere}
  - {id: c, title: C, exercises: count, opens: 2030-02-01, due: 2030-01-01}
  - {id: d, title: D, exercises: count, exam: true, accessCode: true, guardrails: {deny: [rm]}}
environment: none
profile: ask-first
`;
  const it = await newCourse({
    "course.yaml": YAML + more,
    "bad/exercise.md": "---\ntitel: x\n---",
  });
  const { mistakes } = await it.pushWhole();
  expect(new Set(mistakes.map(({ file, line }) => `${file}:${line}`))).toEqual(
    new Set([
      "bad/exercise.md:1",
      "bad/exercise.md:2",
      ...[13, 14, 16].map((n) => `course.yaml:${n}`),
    ]),
  );
  const [, exam] = await it.list("assignments");
  expect(exam).toMatchObject({ title: "D", opensAt: null, exam: true, needsCode: true });
  const read = async (path) => (await it.instructor.get(`${it.course}/${path}`)).body;
  expect(await read(`assignments/${exam.id}/guardrails`)).toMatchObject({ deny: ["rm"] });
  expect(await read("guardrails")).toMatchObject({ profile: "ask-first" });
  const pulled = {};
  await it.pull(pulled);
  expect(pulled["course.yaml"]).not.toContain(exam.accessCode);
});

test("marks outlive a rename, a renamed exercise, and whatever leaves the folder", async () => {
  const { push, edit, folder, list, mark, assignmentId } = await withMark();
  edit("title: Week 1", "title: First week");
  expect(named(await push())).toEqual(["changed week-1"]);
  edit("id: week-1", "id: first");
  expect(await push()).toMatchObject(NOTHING);

  edit("[count, where-am-i]\n    opens", "[look-around, where-am-i]\n    opens");
  expect((await push({ overwrite: true })).mistakes).toMatchObject([
    saying('work or marks on "count"', { line: 9 }),
  ]);
  for (const path of Object.keys(folder)) delete folder[path];
  folder["course.yaml"] = "title: Birds\n";
  expect((await push({ overwrite: true })).notes).toMatchObject([saying("stays in the lab")]);
  expect(await list("assignments")).toMatchObject([{ id: assignmentId, title: "First week" }]);
  expect(await mark()).toBe(0.5);
});

test("a dry run says whose marks a due time or a weight would move, and moves none", async () => {
  const { push, edit, student, mark } = await withMark();
  const move = { assignment: "Week 1", student: student.user.login, before: 0.5 };
  edit("title: Count", "title: Count\nweight: 3", "one/count/exercise.md");
  expect((await push({ dryRun: true })).marks).toMatchObject([{ ...move, after: 0.75 }]);
  edit("2130-01-13", "2020-01-13");
  expect((await push({ dryRun: true })).marks).toMatchObject([{ ...move, after: 0 }]);
  expect(await mark()).toBe(0.5);
});

test("an edit in the browser stands, until it is pulled or overwritten", async () => {
  const { push, pushWhole, pull, edit, folder, list, inBrowser } = await newCourse();
  await pushWhole();
  await inBrowser({ dueAt: "2130-02-01T09:00", maxAttempts: 3 });
  edit("    latePercent: 50\n", "");
  expect(await push()).toMatchObject({
    changes: [{ details: ["latePercent: 50 → 0"] }],
    notes: [saying("changed in the lab to 2130-02-01 09:00", { line: 11 })],
  });
  edit("2130-01-13", "2130-01-20");
  expect(await push()).toMatchObject({ changes: [], mistakes: [saying("another change")] });
  expect((await pull()).mistakes).toMatchObject([{ line: 11 }]);
  expect(folder["course.yaml"]).toContain(
    "2130-01-20 17:00 # before the lecture\n    maxAttempts: 3",
  );

  await pull(folder, { overwrite: true });
  expect(await push()).toMatchObject(NOTHING);
  edit("2130-02-01 09:00 # before", "2130-03-01 09:00 # before");
  await inBrowser({ dueAt: "2130-04-01T09:00" });
  await push({ overwrite: true });
  expect(await list("assignments")).toMatchObject([
    { dueAt: "2130-03-01T08:00:00.000Z", maxAttempts: 3 },
  ]);
});

test("the hold on free practice is set and lifted by the file, and pulled from the browser", async () => {
  const { instructor, course, folder, edit, push, pushWhole, pull } = await newCourse();
  const isHeld = async () => (await instructor.get(course)).body.hintsWhileOpen;
  edit("units:", "hintsWhileOpen: true\nunits:");
  await pushWhole();
  expect(await isHeld()).toBe(true);
  edit("hintsWhileOpen: true\n", "");
  await push();
  expect(await isHeld()).toBe(false);

  await instructor.send("PATCH", course, { hintsWhileOpen: true });
  expect(await push()).toMatchObject(NOTHING);
  await pull();
  expect(folder["course.yaml"]).toContain("hintsWhileOpen: true");
});

test("a step follows the course's step before it, whichever side changed that", async () => {
  const it = await newCourse({
    "one/next/exercise.md": task("continues: count\n"),
    "one/next/solution.sh": "true\n",
  });
  await it.pushWhole();
  it.edit("touch", ">", "one/count/solution.sh");
  expect(named(await it.push())).toEqual(["changed count", "changed next"]);

  const files = [{ path: "exercise.md", text: task("hints: [Edited]\n") }, { path: "solution.sh" }];
  await it.instructor.put(`${it.course}/exercises/count`, { version: 2, files });
  it.edit("true", ":", "one/next/solution.sh");
  const report = await it.push();
  expect(report).toMatchObject({ changes: [{ name: "next" }], notes: [saying("version 3")] });
  expect((await it.push()).changes).toEqual([]);
  expect((await it.pull()).write).toMatchObject([{ path: "one/count/exercise.md" }]);
  expect(await it.push()).toMatchObject(NOTHING);
  expect((await it.list("exercises")).find(({ slug }) => slug === "next").version).toBe(4);
});

test("a pull gives back the files that were pushed, and then what the browser added", async () => {
  const it = await newCourse({
    "course.yaml": `${YAML}environment: tools\nenvironments:\n  tools: {packages: [jq]} # for JSON\n`,
    "machines/big.environment.yaml": "# For make\nmemoryMiB: 512\n",
  });
  expect((await it.pushWhole()).mistakes).toEqual([]);
  const clone = {};
  await it.pull(clone);
  expect(clone).toEqual(it.folder);

  const { instructor, course } = it;
  await instructor.put(`${course}/environments/big`, { memoryMiB: 640 });
  await instructor.put(`${course}/environments/more`, { packages: ["bc"] });
  await instructor.put(`${course}/guardrails`, { deny: ["curl"] });
  await instructor.post(`${course}/exercises`, { slug: "one" });
  await instructor.post(`${course}/assignments`, { title: "Quiz 1", exercise: "look-around" });
  const [{ id }] = await it.list("assignments");
  await instructor.send("DELETE", `${course}/assignments/${id}`);
  expect((await it.push()).changes).toEqual([]);

  expect((await it.pull()).notes).toMatchObject([saying("deleted"), saying("before the lecture")]);
  expect(it.folder["machines/big.environment.yaml"]).toBe("# For make\nmemoryMiB: 640\n");
  expect(it.folder["course.yaml"]).toMatch(/^# Autumn.*id: quiz-1.*# for JSON.*bc.*curl/s);
  expect(await it.push()).toMatchObject(NOTHING);
  expect(await it.pull()).toEqual({ write: [], remove: [], notes: [], mistakes: [] });
});

test("the file orders the assignments, and a copy of the course takes the same folder", async () => {
  const { push, pushWhole, edit, list, instructor, course, folder } = await newCourse();
  await pushWhole();
  edit("assignments:\n", "assignments:\n  - {id: zero, title: Zero, exercises: count}\n");
  await push();
  expect(await list("assignments")).toMatchObject([{ title: "Zero" }, { title: "Week 1" }]);

  const { body: copy } = await instructor.post(`${course}/copy`, { title: "Next term" });
  edit("title: Week 1", "title: Renamed");
  const files = Object.entries(folder).map(([path, text]) => ({ path, content: btoa(text) }));
  const { body } = await instructor.post(`/courses/${copy.id}/push`, { files });
  expect(named(body)).toEqual(["changed week-1"]);
});

test("a section's dates and an extension are no business of the file's", async () => {
  const { push, edit, list, inBrowser, instructor, course, student, assignmentId } =
    await withMark();
  const { body: section } = await instructor.post(`${course}/sections`, { name: "A" });
  const sectionTimes = [
    { sectionId: section.id, opensAt: null, dueAt: "2130-02-01T00:00:00.000Z" },
  ];
  await inBrowser({ sectionTimes });
  const extensions = `assignments/${assignmentId}/extensions`;
  const dueAt = "2130-03-01T00:00:00.000Z";
  await instructor.post(`${course}/${extensions}`, { student: student.user.login, dueAt });
  edit("2130-01-13", "2130-01-14");
  expect(named(await push({ overwrite: true }))).toEqual(["changed week-1"]);
  expect(await list("assignments")).toMatchObject([{ sectionTimes }]);
  expect(await list(extensions)).toMatchObject([{ dueAt }]);
});
