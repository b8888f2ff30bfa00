import { packExercise } from "@shellyard/exercises/format";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { handIn } from "../../testing/handed-in.ts";
import { startTestLab } from "../../testing/lab.ts";
import { addMarkedClass } from "../../testing/marked-class.ts";
import { exerciseFrom } from "../exercises/source.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const HOUR = 3_600_000;
const files = { "fee.sh": "one\ntwo\n" };

/** Students who have each passed, under a rubric of 10 points with a weight of 40% and one item. */
async function classOf(count, terms = {}, work = {}) {
  const ours = await addMarkedClass(lab, { exercise: "mooring-fee", ...terms });
  const { instructor, assistant, course, exercise } = ours;
  const students = await Array.fromAsync({ length: count }, async () => {
    const { student, sessionId } = await ours.addStudent();
    return { student, sessionId, attemptId: await handIn(lab.db, sessionId, { files, ...work }) };
  });
  const setRubric = (change) => instructor.send("PATCH", `${exercise}/rubric`, change);
  await setRubric({ weight: 40 });
  const remark = { remark: "Quote your variables", points: -5 };
  const item = (await assistant.post(`${exercise}/rubric/items`, remark)).body;
  const gradeIn = ({ body }, { student }) =>
    body.items.find(({ login }) => login === student.user.login).assignments[0].exercises[0];
  return {
    ...ours,
    students,
    item,
    setRubric,
    mark: ({ attemptId }, given = {}, by = assistant) =>
      by.put(`${ours.attempt(attemptId)}/marking`, { revision: 0, itemIds: [item.id], ...given }),
    queue: async (by = assistant) => (await by.get(`${exercise}/queue`)).body,
    grade: async (of) => gradeIn(await instructor.get(`${course}/grades`), of),
    ownGrade: async (of) => gradeIn(await of.student.get(`${course}/grades/mine`), of),
    feedback: async ({ student }) => (await student.get(`${exercise}/feedback`)).body.feedback,
    audit: async (rule) =>
      (await instructor.get(`${course}/audit?kind=staff&rule=${rule}`)).body.items,
  };
}

/** All that the routes of marks and records give a student, as text. */
async function seenBy({ student }, { course, assignment, exercise }) {
  const paths = [
    `${course}/grades/mine`,
    assignment,
    `${assignment}/attempts`,
    `${exercise}/feedback`,
  ];
  const replies = await Promise.all(paths.map(async (path) => (await student.get(path)).body));
  const records = unzipSync((await student.get("/me/records.zip")).body);
  return JSON.stringify([replies, Object.values(records).map((bytes) => strFromU8(bytes))]);
}

test("nothing that a student can read changes with their hand mark until it is released", async () => {
  const ours = await classOf(1);
  const [ann] = ours.students;
  const before = await seenBy(ann, ours);
  await ours.mark(ann, { comment: "Nearly there" });
  const comment = { path: "fee.sh", line: 2, text: "Why two?" };
  await ours.assistant.post(`${ours.attempt(ann.attemptId)}/comments`, comment);

  expect(await seenBy(ann, ours)).toBe(before);
  expect(await ours.ownGrade(ann)).toMatchObject({ mark: 1, hand: null, awaitsHand: true });
  expect(await ours.grade(ann)).toMatchObject({
    mark: 0.8,
    checks: 1,
    hand: 0.5,
    unreleased: true,
  });
  const csv = await ours.instructor.get(`${ours.course}/grades/export`);
  expect(String(csv.body)).toContain(",80,80,");

  await ours.setRubric({ released: true });
  expect(await ours.ownGrade(ann)).toMatchObject({ mark: 0.8, hand: 0.5, awaitsHand: false });
  expect(await ours.feedback(ann)).toMatchObject({
    points: 5,
    outOf: 10,
    items: [ours.item],
    comment: "Nearly there",
    comments: [comment],
  });
  const records = unzipSync((await ann.student.get("/me/records.zip")).body);
  const name = Object.keys(records).find((path) => path.endsWith("/feedback.json"));
  expect(JSON.parse(strFromU8(records[name]))).toEqual(await ours.feedback(ann));

  await ours.instructor.send("PATCH", ours.assignment, { resultsHeld: true });
  expect(await seenBy(ann, ours)).not.toMatch(/Nearly there|Why two|0\.8/);
});

test("changing or deleting an item marks all who got it again, and audits each mark", async () => {
  const ours = await classOf(3);
  const [ann, bob, cat] = ours.students;
  await ours.mark(ann);
  await ours.mark(bob, { adjustment: -1 });
  await ours.mark(cat, { itemIds: [] });
  const marks = async () =>
    Promise.all(ours.students.map(async (of) => (await ours.grade(of)).mark));
  expect((await ours.audit("hand-marked")).at(-1)).toMatchObject({
    actor: ours.assistant.user.login,
    student: ann.student.user.login,
    reason: expect.stringMatching(/5 of 10 points.*Quote your variables.*from 100% to 80%/),
  });

  const path = `${ours.exercise}/rubric/items/${ours.item.id}`;
  await ours.colleague.put(path, { remark: "Quote them", points: -12 });
  expect(await marks()).toEqual([0.6, 0.6, 1]);
  const moves = (await ours.audit("grade-changed")).map((row) => [row.student, row.reason]);
  expect(Object.fromEntries(moves)).toEqual({
    [ann.student.user.login]: expect.stringContaining("from 80% to 60%"),
    [bob.student.user.login]: expect.stringContaining("from 76% to 60%"),
  });

  await ours.colleague.send("DELETE", path);
  expect(await marks()).toEqual([1, 0.96, 1]);
  expect((await ours.mark(ann, { revision: 1 })).body.error.message).toMatch(/not in the rubric/);
});

test("two assistants who empty one queue together never get the same student", async () => {
  const ours = await classOf(5);
  const markAll = async (by) => {
    const marked = [];
    for (;;) {
      const after = marked.at(-1);
      const { attemptId } = (await by.post(`${ours.exercise}/queue/next`, { after })).body;
      if (attemptId === null) return marked;
      expect((await ours.mark({ attemptId }, {}, by)).status).toBe(200);
      marked.push(attemptId);
    }
  };
  const marked = await Promise.all([ours.assistant, ours.colleague].map(markAll));
  expect(marked.flat().sort()).toEqual(ours.students.map(({ attemptId }) => attemptId).sort());
  const { body } = await ours.assistant.get(`${ours.course}/marking`);
  expect(body.items).toMatchObject([{ handedIn: 5, marked: 5, byHand: true, released: false }]);
});

test("held work is refused to others until the hold ends, and no mark is overwritten unseen", async () => {
  const ours = await classOf(1);
  const [ann] = ours.students;
  const hold = (by) => by.put(`${ours.attempt(ann.attemptId)}/hold`);
  await hold(ours.assistant);
  const heldBy = ours.assistant.user.name;
  expect((await hold(ours.colleague)).body).toEqual({ heldBy });
  expect((await ours.queue(ours.colleague)).items).toMatchObject([{ heldBy }]);
  expect((await ours.mark(ann, {}, ours.colleague)).body.error.message).toMatch(/is marking/);

  await lab.db.execute("update marking_holds set until = now()");
  expect((await ours.mark(ann, { itemIds: [] }, ours.colleague)).status).toBe(200);
  expect((await ours.mark(ann)).body.error.message).toMatch(/since you opened it/);
  expect((await ours.grade(ann)).mark).toBe(1);
});

test("with names hidden, no reply of the queue and no path of the zip names the student", async () => {
  const ours = await classOf(1);
  const [{ student, attemptId }] = ours.students;
  const { login, id } = student.user;
  const name = "Ann Lee";
  await lab.db.execute(`update users set name = '${name}' where id = '${id}'`);
  const read = async () => {
    const paths = [`${ours.exercise}/queue`, `${ours.attempt(attemptId)}/marking`];
    const replies = await Promise.all(paths.map((path) => ours.assistant.get(path)));
    const zip = await ours.assistant.get(`${ours.assignment}/work.zip`);
    return [...replies.map(({ body }) => JSON.stringify(body)), String(zip.body)];
  };
  for (const text of await read()) expect(text).toContain(student.user.login);
  await ours.setRubric({ namesHidden: true });
  for (const text of await read()) {
    expect([login, name, id].filter((trace) => text.includes(trace))).toEqual([]);
    expect(text).toMatch(/Student [0-9A-F]{6}/);
  }
});

test("a new attempt goes back in the queue, while the hand mark stands and follows the late rule", async () => {
  const dueAt = new Date(Date.now() + HOUR);
  const ours = await classOf(1, { dueAt, latePercent: 10 }, { score: 0.5 });
  const [ann] = ours.students;
  await ours.mark(ann);
  const late = await handIn(lab.db, ann.sessionId, { files, at: new Date(+dueAt + HOUR) });
  expect((await ours.queue()).items).toMatchObject([{ attemptId: late, state: "changed" }]);
  expect(await ours.grade(ann)).toMatchObject({ checks: 0.9, hand: 0.5, mark: 0.74 });

  await ours.mark({ attemptId: late }, { itemIds: [], revision: 1 });
  expect(await ours.grade(ann)).toMatchObject({ hand: 0.9, mark: 0.9 });
  const student = ann.student.user.login;
  const extension = { student, dueAt: new Date(+dueAt + 2 * HOUR) };
  await ours.instructor.post(`${ours.assignment}/extensions`, extension);
  expect((await ours.grade(ann)).mark).toBe(1);
  const subject = { student, assignmentId: ours.assignmentId, exercise: "mooring-fee" };
  await ours.instructor.put(`${ours.course}/grades`, { ...subject, override: 0.3 });
  expect(await ours.grade(ann)).toMatchObject({ mark: 0.3, earned: 1 });
});

test("a student asks for a second look, which waits in the queue until staff answer", async () => {
  const ours = await classOf(1);
  const [ann] = ours.students;
  const ask = (reason) => ann.student.post(`${ours.exercise}/second-looks`, { reason });
  const answer = (reply) => ours.colleague.post(`${ours.attempt(ann.attemptId)}/reply`, { reply });
  await ours.mark(ann);
  expect((await ask("Too soon")).body.error.message).toMatch(/no feedback/);
  await ours.setRubric({ released: true });

  for (const round of [1, 2, 3]) {
    expect((await ask(`Request ${round}`)).status).toBe(200);
    expect((await ask("Again")).body.error.message).toMatch(/asked already/);
    expect((await ours.queue()).items).toMatchObject([{ state: "second-look" }]);
    await answer(`Answer ${round}`);
  }
  expect((await ours.queue()).items).toMatchObject([{ state: "marked" }]);
  expect((await ours.feedback(ann)).secondLooks[0]).toMatchObject({
    reason: "Request 1",
    reply: "Answer 1",
  });
  expect((await ask("Once more")).body.error.message).toMatch(/3 times/);
  expect((await answer("To nothing")).status).toBe(409);
});

test("a comment needs a line that exists, and a copy of the course has the rubric unreleased", async () => {
  const ours = await classOf(1);
  const comments = `${ours.attempt(ours.students[0].attemptId)}/comments`;
  for (const [path, line, status] of [
    ["fee.sh", 3, 400],
    [null, 1, 400],
    ["other", 1, 404],
  ]) {
    expect((await ours.assistant.post(comments, { path, line, text: "Hm" })).status).toBe(status);
  }

  await ours.setRubric({ released: true });
  const copy = `/courses/${(await ours.instructor.post(`${ours.course}/copy`, { title: "Next" })).body.id}`;
  const [{ id }] = (await ours.instructor.get(`${copy}/assignments`)).body.items;
  const { body } = await ours.instructor.get(
    `${copy}/assignments/${id}/exercises/mooring-fee/queue`,
  );
  expect(body.rubric).toMatchObject({
    weight: 40,
    released: false,
    items: [{ points: -5, uses: 0 }],
  });
});

const ESSAY = `---
title: Why sort first
questions:
  - { id: flag, ask: Which option counts?, answer: "-c" }
  - { id: why, ask: Why does uniq need sort?, written: It compares neighbours., points: 3 }
---
Think about it.
`;

test("a written answer is in the queue with no rubric set up, and its hand mark earns its points", async () => {
  const essay = packExercise(exerciseFrom("essay", new Map([["exercise.md", Buffer.from(ESSAY)]])));
  const ours = await addMarkedClass(lab, { exercise: "essay" }, [essay]);
  const { assistant, instructor, exercise, course } = ours;
  const { student, sessionId } = await ours.addStudent();
  const checks = [
    { name: "1", passed: true, points: 1, maxPoints: 1, question: "flag" },
    { name: "2", passed: true, points: 0, maxPoints: 3, question: "why", byHand: true },
  ];
  const answers = { flag: ["-c"], why: ["It is faster."] };
  const marking = `${ours.attempt(await handIn(lab.db, sessionId, { checks, answers }))}/marking`;
  const grade = async () =>
    (await student.get(`${course}/grades/mine`)).body.items[0].assignments[0].exercises[0];

  expect(await grade()).toMatchObject({ mark: 1, awaitsHand: true });
  expect((await assistant.get(`${exercise}/queue`)).body).toMatchObject({
    handShare: 0.75,
    rubric: { points: 3 },
  });
  const written = { id: "why", ask: "Why does uniq need sort?", points: 3, text: "It is faster." };
  expect((await assistant.get(marking)).body.written).toEqual([
    { ...written, model: "It compares neighbours." },
  ]);

  await assistant.put(marking, { revision: 0, adjustment: -1 });
  await instructor.send("PATCH", `${exercise}/rubric`, { released: true });
  expect(await grade()).toMatchObject({ mark: 0.75, awaitsHand: false });
  expect((await student.get(`${exercise}/feedback`)).body.written).toEqual([written]);
});

test("an LMS's file is filled only once the hand marks and the results are released", async () => {
  const ours = await classOf(1);
  const { instructor, course, assignment, assignmentId, students } = ours;
  await ours.mark(students[0]);
  const csv = `Username,Fee\n${students[0].student.user.login},\n`;
  const plan = { file: btoa(csv), fills: [{ assignmentId, column: 1, points: 10 }] };
  const fill = async () => (await instructor.post(`${course}/grades/lms`, plan)).body;
  expect((await fill()).error.message).toContain("are not released");
  await ours.setRubric({ released: true });
  await instructor.send("PATCH", assignment, { resultsHeld: true });
  expect((await fill()).error.message).toContain("are held");
  await instructor.send("PATCH", assignment, { resultsHeld: false });
  expect(String(await fill())).toMatch(/,8\n$/);
});
