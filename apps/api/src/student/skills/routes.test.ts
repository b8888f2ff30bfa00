// What the API offers and keeps. Real checks and the page are in e2e/pages-lessons.test.ts.
import {
  adoptExercises,
  currentSnapshot,
  findSession,
  readPractice,
  recordPracticeCheck,
  requireVariant,
} from "@shellyard/db";
import { packExercise } from "@shellyard/exercises/format";
import { unzipSync } from "fflate";
import { afterAll, beforeAll, expect, test } from "vitest";
import { mergeLmsAccount } from "../../../../../packages/db/src/sign-in/merging/accounts.ts";
import { assign } from "../../testing/assigned.ts";
import { handIn } from "../../testing/handed-in.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { lessonFrom } from "../../testing/lessons.ts";
import { leaseOf, saveFiles, snapshotOf } from "../../testing/saved-work.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

/** A student who has opened "where-am-i" in an assignment on these terms. */
async function atWork(terms = {}) {
  const assigned = await assign(lab, terms);
  const { student, course, courseId } = assigned;
  return {
    ...assigned,
    marked: (await assigned.open()).body.id,
    skills: async () => (await student.get(`${course}/skills`)).body,
    practise: (more = {}) =>
      student.post("/sessions", { courseId, exercise: "where-am-i", ...more }),
  };
}

async function check(sessionId: string, passed: boolean): Promise<void> {
  const result = { passed, score: Number(passed), checks: [] };
  const work = { result, snapshot: snapshotOf({}), answer: null, live: {}, at: new Date() };
  await recordPracticeCheck(lab.db, await leaseOf(lab.db, sessionId), { ...work, versionId: "" });
}

async function stateOf(sessionId: string) {
  const { workspaceId } = await findSession(lab.db, sessionId);
  const { seed } = await requireVariant(lab.db, workspaceId);
  return { workspaceId, seed, files: (await currentSnapshot(lab.db, workspaceId))?.id };
}

const NOTHING = { shown: [], review: [], practisable: [], unfinished: [] };

test("practice follows a pass, and leaves the marked work and the staff's lists as they were", async () => {
  const { student, instructor, course, path, marked, skills, practise } = await atWork({
    maxAttempts: 2,
  });
  await student.post(`/sessions/${marked}/hints`);
  await handIn(lab.db, marked, { score: 0.5 });
  expect((await practise()).status).toBe(403);
  expect(await skills()).toEqual(NOTHING);

  await handIn(lab.db, marked);
  await saveFiles(lab.db, marked, { mine: "marked" });
  const helped = [{ exercise: "where-am-i", helped: true }];
  expect(await skills()).toMatchObject({ shown: helped, review: helped });
  const record = () =>
    Promise.all([
      stateOf(marked),
      ...[`${path}/attempts`, `${course}/grades`, `${course}/insight`].map(
        async (list) => (await instructor.get(list)).body,
      ),
    ]);
  const before = await record();

  const { id } = (await practise()).body;
  expect((await stateOf(id)).seed).not.toBe(before[0].seed);
  await check(id, false);
  expect(await skills()).toMatchObject({ shown: helped, unfinished: ["where-am-i"] });
  await check(id, true);
  expect((await student.get(`/sessions/${id}/exercise`)).body).toMatchObject({
    weight: 0,
    attempts: 2,
    attemptsLeft: null,
    result: { passed: true },
  });
  expect(await skills()).toMatchObject({ shown: [{ helped: false }], review: [], unfinished: [] });
  expect(await record()).toEqual(before);
});

test("a fresh variant takes the place of the last, and counts its own help", async () => {
  const { student, marked, skills, practise } = await atWork();
  await handIn(lab.db, marked);
  const first = (await practise()).body.id;
  await saveFiles(lab.db, first, { mine: "practice" });
  await student.post(`/sessions/${first}/hints`);
  await check(first, true);
  expect((await skills()).shown).toMatchObject([{ helped: true }]);
  expect((await practise()).body.id).toBe(first);

  const { workspaceId, seed } = await stateOf(first);
  const second = (await practise({ freshVariant: true })).body.id;
  expect(await stateOf(second)).toEqual({ workspaceId, seed: expect.not.stringMatching(seed) });
  const view = (await student.get(`/sessions/${second}/exercise`)).body;
  expect(view).toMatchObject({ hints: [], attempts: 0, result: null });
  await check(second, true);
  // A hint that is read after the pass did not help with it.
  await student.post(`/sessions/${second}/hints`);
  await check(second, true);
  expect((await skills()).shown).toMatchObject([{ helped: false }]);

  const zip = unzipSync((await student.get("/me/records.zip")).body);
  const [, kept] = Object.entries(zip).find(([name]) => name.endsWith("/practice.json"));
  expect(JSON.parse(Buffer.from(kept).toString())).toMatchObject({ checks: 2, solved: true });
});

test("a held result shows nowhere, and holding one shuts practice that has begun", async () => {
  const { student, marked, skills, practise, change } = await atWork({ resultsHeld: true });
  const unsolved = (await practise()).body;
  await handIn(lab.db, marked);
  expect((await practise()).body).toEqual(unsolved);
  expect(await skills()).toEqual(NOTHING);

  await change({ resultsHeld: false });
  const { id } = (await practise()).body;
  await change({ resultsHeld: true });
  expect((await student.post(`/sessions/${id}/check`)).body.error.message).toMatch(/held/);
});

test("an exam cannot be practised, and shuts practice while it runs", async () => {
  const { student, instructor, course, marked, practise, open } = await atWork();
  await handIn(lab.db, marked);
  const { id } = (await practise()).body;
  const terms = { exercise: "where-am-i", exam: true, minutes: 30 };
  const exam = (await instructor.post(`${course}/assignments`, terms)).body;
  expect((await practise()).status).toBe(403);
  await open({ assignmentId: exam.id });
  expect((await practise()).body.error.code).toBe("exam_running");
  expect((await student.post(`/sessions/${id}/hints`)).body.error.code).toBe("exam_running");
});

test("marked work never gets a fresh variant, and a paused tutor gives practice no hints", async () => {
  const { student, instructor, course, marked, practise, open } = await atWork();
  await handIn(lab.db, marked);
  expect((await open({ freshVariant: true })).status).toBe(400);
  const { id } = (await practise()).body;
  await instructor.send("PATCH", course, { tutorPaused: true });
  expect((await student.post(`/sessions/${id}/hints`)).status).toBe(409);
});

test("practice follows its student into a merged account, and goes with an erasure", async () => {
  const { student, instructor, course, courseId, marked, practise } = await atWork();
  await handIn(lab.db, marked);
  const { id } = (await practise()).body;
  await check(id, true);
  const { workspaceId } = await stateOf(id);
  const own = await lab.addPerson({ courseId });
  const free = (await own.post("/sessions", { courseId })).body.id;
  const snapshotId = await saveFiles(lab.db, free, { notes: "mine" });

  const pair = { lmsId: student.user.id, ownId: own.user.id };
  await lab.db.transaction((tx) => mergeLmsAccount(tx, pair));
  expect(await findSession(lab.db, id)).toMatchObject({ userId: own.user.id, practice: true });
  const kept = await currentSnapshot(lab.db, (await findSession(lab.db, free)).workspaceId);
  expect(kept.id).toBe(snapshotId);

  await instructor.post(`${course}/erasures`, { student: own.user.login });
  expect(await readPractice(lab.db, workspaceId)).toBeUndefined();
});

const QUESTION = "questions: [{id: q, ask: What?, answer: it}]";
const PAGES = [lessonFrom("lesson", `weight: 0\n${QUESTION}`), lessonFrom("quiz", QUESTION)];

async function openingWith(exercises: string[], terms = {}) {
  const assigned = await assign(lab, terms);
  await adoptExercises(lab.db, assigned.courseId, PAGES.map(packExercise));
  await assigned.change({ exercises });
  const { student, course } = assigned;
  const lesson = async () => (await student.get(`${course}/first-lesson`)).body.lesson;
  return { ...assigned, lesson };
}

test("a course opens on its first lesson, whose tutor may act, until the student does something", async () => {
  const { assignmentId, lesson, open } = await openingWith(["lesson", "quiz"]);
  expect((await open()).body.tutorMode).toBe("do");
  expect((await open({ exercise: "quiz" })).body.tutorMode).toBe("hints");
  const free = (await open({ assignmentId: null })).body;
  expect(free.exercise).toBeNull();
  expect(await lesson()).toEqual({ assignmentId, exercise: "lesson" });
  await saveFiles(lab.db, free.id, { notes: "mine" });
  expect(await lesson()).toBeNull();
});

test.each([
  ["marked questions", ["quiz", "lesson"], {}],
  ["a clock", ["lesson"], { minutes: 10 }],
  ["a draft", ["lesson"], { opensAt: null }],
])("a course does not open on %s", async (_, exercises, terms) => {
  expect(await (await openingWith(exercises, terms)).lesson()).toBeNull();
});
