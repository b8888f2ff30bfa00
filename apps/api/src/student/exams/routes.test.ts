import { findSession } from "@shellyard/db";
import { HELD_RESULT, LIMITS } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { recordsOf } from "../../staff/privacy/records.ts";
import { assign } from "../../testing/assigned.ts";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const POOL = ["where-am-i", "look-around", "lost-property"];
const minutesOf = ({ startedAt, endsAt }) => (Date.parse(endsAt) - Date.parse(startedAt)) / 60_000;

/** Makes it as if a student had started two hours earlier. */
async function startEarlier({ assignmentId }) {
  await lab.db.execute(`update sittings set started_at = started_at - interval '2 hours',
    ends_at = ends_at - interval '2 hours' where assignment_id = '${assignmentId}'`);
}

test("a clock starts with the first session, and neither a second nor a new one restarts it", async () => {
  const { student, path, open } = await assign(lab, { minutes: 45 });
  const sitting = async () => (await student.get(path)).body.sitting;
  expect(await sitting()).toMatchObject({ state: "waiting", endsAt: null, secondsLeft: 2_700 });

  const [first] = await Promise.all([open(), open()]);
  const { endsAt } = await sitting();
  expect(minutesOf(await sitting())).toBe(45);
  await student.send("DELETE", `/sessions/${first.body.id}`);
  await open();
  expect(await sitting()).toMatchObject({ state: "running", endsAt });
});

test("extra time, a longer limit and time given back each move the end, and are audited", async () => {
  const { student, instructor, course, path, open, change } = await assign(lab, { minutes: 60 });
  const { login } = student.user;
  await instructor.put(`${path}/extra-time`, { student: login, minutes: 15 });
  expect((await instructor.post(`${path}/time-back`, { student: login, minutes: 5 })).status).toBe(
    409,
  );
  await open();
  await change({ minutes: 90 });
  expect((await instructor.post(`${path}/time-back`, { minutes: 5 })).body).toEqual({
    students: 1,
  });
  const [row] = (await instructor.get(`${path}/sittings`)).body.items;
  expect([row.student, minutesOf(row)]).toEqual([login, 110]);
  const { items } = (await instructor.get(`${course}/audit?kind=all`)).body;
  expect(items.map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["extra-time", "sitting-started", "time-given-back"]),
  );
});

test("the end takes no more work and opens the lab, until staff give time back", async () => {
  const exam = await assign(lab, { minutes: 60, exam: true });
  const { student, instructor, path, open } = exam;
  const { id } = (await open()).body;
  await startEarlier(exam);
  for (const { status, body } of [await student.post(`/sessions/${id}/check`), await open()]) {
    expect([status, body.error.message]).toEqual([409, expect.stringContaining("is up")]);
  }
  expect((await student.get("/history")).status).toBe(200);

  await instructor.post(`${path}/time-back`, { minutes: 10 });
  expect((await student.get(path)).body.sitting.secondsLeft / 60).toBeCloseTo(10, 0);
  expect((await open()).status).toBe(200);
  expect((await student.get("/history")).status).toBe(403);
});

test("handing in ends the sessions, and time for all passes over those who chose to end", async () => {
  const { student, instructor, path, open } = await assign(lab, { minutes: 60 });
  const { id } = (await open()).body;
  for (const _twice of [1, 2]) {
    const { body } = await student.post(`${path}/hand-in`);
    expect(body.sitting).toMatchObject({ state: "over", handedIn: true });
  }
  expect((await findSession(lab.db, id)).state).toBe("ended");
  expect((await instructor.post(`${path}/time-back`, { minutes: 5 })).body.students).toBe(0);
  await instructor.post(`${path}/time-back`, { student: student.user.login, minutes: 5 });
  expect((await open()).status).toBe(200);
});

test("an exam cannot be started after its due time without an extension, and is never late", async () => {
  const past = { opensAt: "2024-01-01T09:00", dueAt: "2024-01-01T11:00", lateDays: 0 };
  const { student, instructor, path, open } = await assign(lab, { ...past, minutes: 60 });
  expect((await open()).body.error.message).toContain("has closed");
  const extend = (dueAt) =>
    instructor.post(`${path}/extensions`, { student: student.user.login, dueAt });
  await extend("2199-01-01T00:00");
  await addAttempt(lab.db, (await open()).body.id, { score: 1 });
  await extend(null);
  expect((await student.get(path)).body.exercises[0]).toMatchObject({ mark: 1, late: false });
});

test("an access code is kept from students, starts no clock when wrong, and cannot be guessed at", async () => {
  const { student, courseId, path, open } = await assign(lab, {
    minutes: 5,
    accessCode: "Blue heron",
  });
  expect((await open()).status).toBe(403);
  const guesses = Array.from({ length: LIMITS.accessCodeTries + 5 }, (_, n) => `guess ${n}`);
  const replies = await Promise.all(guesses.map((accessCode) => open({ accessCode })));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(5);
  expect((await open({ accessCode: "Blue heron" })).status).toBe(429);
  const { body } = await student.get(path);
  expect(body).toMatchObject({ accessCode: null, needsCode: true, sitting: { state: "waiting" } });

  const classmate = await lab.addPerson({ courseId });
  expect((await open({ accessCode: "blueheron " }, classmate)).status).toBe(200);
  expect((await open({}, classmate)).status).toBe(200);
});

test("a student sees and opens only their draw, and their total is of it alone", async () => {
  const { student, instructor, course, path, open, change } = await assign(lab, {
    exercises: POOL,
    draw: 2,
  });
  const ownGrades = async () => (await student.get(`${course}/grades/mine`)).body;
  expect((await student.get(path)).body.exercises).toEqual([]);
  expect((await ownGrades()).assignments[0].exercises).toEqual([]);
  const files = await Array.fromAsync(recordsOf(lab.db, student.user));
  expect(JSON.parse(files.find(({ name }) => name.endsWith("/grades.json")).input)).toEqual([]);
  expect((await change({ draw: 4 })).status).toBe(400);

  await addAttempt(lab.db, (await open()).body.id, { score: 1 });
  const drawn = (await student.get(path)).body.exercises.map(({ slug }) => slug);
  expect(drawn).toHaveLength(2);
  expect((await open({ exercise: POOL.find((slug) => !drawn.includes(slug)) })).status).toBe(404);
  expect((await ownGrades()).items[0].assignments[0].mark).toBe(0.5);
  expect((await instructor.get(`${course}/grades`)).body.items[0].assignments[0].mark).toBe(0.5);
  for (const tooLate of [{ draw: 1 }, { minutes: 5 }])
    expect((await change(tooLate)).status).toBe(409);
});

test("a cap holds against checks that come at once", async () => {
  const { student, open } = await assign(lab, { maxAttempts: 2 });
  const { id } = (await open()).body;
  const tries = await Promise.allSettled(
    [1, 2, 3, 4].map(() => addAttempt(lab.db, id, { score: 0 })),
  );
  expect(tries.filter(({ status }) => status === "fulfilled")).toHaveLength(2);
  expect((await student.get(`/sessions/${id}/exercise`)).body.attemptsLeft).toBe(0);
  expect((await student.post(`/sessions/${id}/check`)).body.error.message).toContain("used all");
});

test("a held result is in nothing that its student can read, until it is released", async () => {
  const { student, instructor, course, path, assignmentId, open, change } = await assign(lab, {
    resultsHeld: true,
  });
  const { id } = (await open()).body;
  await addAttempt(lab.db, id, { score: 0.4321, failed: ["telltale"] });
  const grade = { student: student.user.login, assignmentId, exercise: "where-am-i" };
  await instructor.put(`${course}/grades`, { ...grade, override: 0.4321, comment: "telltale" });
  const paths = [path, `${path}/attempts`, `${course}/grades/mine`, `/sessions/${id}/exercise`];
  const exported = async () => {
    let text = "";
    for await (const { input } of recordsOf(lab.db, student.user))
      for await (const part of input) text += part;
    return text;
  };
  const read = async (each) => JSON.stringify((await student.get(each)).body);
  const RESULT = /0\.4321|43\.21?%|telltale/;

  for (const each of [...paths, `/sessions/${id}/events`])
    expect(await read(each)).not.toMatch(RESULT);
  expect(await exported()).not.toMatch(RESULT);
  expect((await student.get(`/sessions/${id}/exercise`)).body.result).toEqual(HELD_RESULT);
  expect((await instructor.get(`${path}/attempts`)).body.items).toMatchObject([
    { score: 0.4321, mark: 0.4321 },
  ]);

  await change({ resultsHeld: false });
  for (const each of paths) expect(await read(each)).toMatch(RESULT);
  expect(await exported()).toMatch(RESULT);
});

test("pausing the tutor pauses hints and Explain", async () => {
  const { student, instructor, course, open } = await assign(lab, {});
  const { id } = (await open()).body;
  await instructor.put(`${course}/class/tutor`, { paused: true });
  expect((await student.post(`/sessions/${id}/hints`)).status).toBe(409);
  expect((await student.post(`/sessions/${id}/explain`, { command: "ls" })).status).toBe(409);
});

test("a sitting is in its student's export, and goes when they are erased", async () => {
  const { student, instructor, course, path, assignmentId } = await assign(lab, { minutes: 5 });
  await instructor.put(`${path}/extra-time`, { student: student.user.login, minutes: 7 });
  const files = await Array.fromAsync(recordsOf(lab.db, student.user));
  const record = JSON.parse(files.find(({ name }) => name.endsWith("/course.json")).input);
  expect(record.sittings).toMatchObject([{ extraMinutes: 7 }]);
  await instructor.post(`${course}/erasures`, { student: student.user.login });
  expect(
    await lab.db.execute(`select from sittings where assignment_id = '${assignmentId}'`),
  ).toHaveLength(0);
});
