import {
  findSession,
  listMarks,
  recordAttempt,
  requireVariant,
  saveTerminals,
  sessionRules,
} from "@shellyard/db";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function classWith(terms = {}) {
  const courseId = await lab.addCourse();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const student = await lab.addPerson({ courseId });
  const course = `/courses/${courseId}`;
  await instructor.send("PATCH", course, { timeZone: "America/New_York" });
  const exercises = ["where-am-i", "look-around"];
  const made = await instructor.post(`${course}/assignments`, { exercises, ...terms });
  const assignmentId = made.body.id;
  const open = (exercise?: string, who = student) =>
    who.post("/sessions", { courseId, assignmentId, exercise });

  async function attempt(score: number, at = new Date().toISOString()) {
    const { body } = await open("where-am-i");
    const { id, epoch, workspaceId } = await findSession(lab.db, body.id);
    const { versionId } = await requireVariant(lab.db, workspaceId);
    const result = { passed: score === 1, score, checks: [] };
    const snapshot = { manifest: [], blobs: new Map() };
    const work = { versionId, snapshot, result, answer: null, live: {}, at: new Date(at) };
    await recordAttempt(lab.db, { sessionId: id, epoch }, work);
  }
  const mark = async () => (await listMarks(lab.db, { courseId }))[0];
  const path = `${course}/assignments/${assignmentId}`;
  return { courseId, course, path, instructor, student, made, open, attempt, mark };
}

const TERM = { opensAt: "2024-01-01T09:00", dueAt: "2024-07-01T23:59", latePercent: 10 };

test("a time with no offset is by the course's clock, summer time included", async () => {
  const { made, instructor, path } = await classWith(TERM);
  expect(made.body).toMatchObject({
    opensAt: "2024-01-01T14:00:00.000Z",
    dueAt: "2024-07-02T03:59:00.000Z",
  });
  const { body } = await instructor.send("PATCH", path, { dueAt: "2024-07-01T12:00:00+02:00" });
  expect(body.dueAt).toBe("2024-07-01T10:00:00.000Z");
});

test.each([
  ["in the due minute", "2024-07-02T03:59:59.999Z", { lateDays: 0 }, 1, false],
  ["a moment later", "2024-07-02T04:00:00Z", {}, 0.9, true],
  ["past the last day allowed", "2024-07-03T04:00:00Z", { lateDays: 1 }, 0, true],
  [
    "at the end of a day of 25 hours",
    "2024-11-04T04:59:00Z",
    { dueAt: "2024-11-02T23:59" },
    0.9,
    true,
  ],
])("a full score %s", async (_, at, terms, expected, late) => {
  const { attempt, mark } = await classWith({ ...TERM, ...terms });
  await attempt(1, at);
  expect(await mark()).toMatchObject({ mark: expect.closeTo(expected), score: 1, late });
});

test("the best attempt after the late rule counts, and an extension reaches back", async () => {
  const { instructor, student, path, attempt, mark } = await classWith(TERM);
  expect(await mark()).toMatchObject({ mark: null, started: false, attempts: 0, late: false });
  await attempt(0.75, "2024-06-01T00:00:00Z");
  await attempt(1, "2024-07-06T00:00:00Z");
  expect(await mark()).toMatchObject({ mark: 0.75, passed: true, late: false, attempts: 2 });

  const extend = (dueAt) =>
    instructor.post(`${path}/extensions`, { student: student.user.login, dueAt });
  expect((await extend("2024-06-30T00:00")).status).toBe(400);
  await extend("2024-07-10T00:00");
  expect(await mark()).toMatchObject({ mark: 1 });
  expect((await student.get(path)).body).toMatchObject({
    dueAt: "2024-07-10T04:00:00.000Z",
    extended: true,
  });
  await extend(null);
  expect(await mark()).toMatchObject({ mark: 0.75 });
});

test("the result, the task and the attempts all show the mark that counts", async () => {
  const { instructor, student, course, path, made, open, attempt } = await classWith({
    ...TERM,
    lateDays: 1,
  });
  await attempt(2 / 3, "2024-06-01T00:00:00Z");
  await attempt(1, "2024-07-04T12:00:00Z");
  const session = `/sessions/${(await open("where-am-i")).body.id}`;
  const result = async () => (await student.get(`${session}/exercise`)).body.result;
  const attempts = async () => (await instructor.get(`${path}/attempts`)).body.items;
  const late = { passed: true, score: 1, daysLate: 3, credit: 0, mark: 2 / 3, overridden: false };
  expect((await student.get(`${session}/events`)).body.items.at(-1).data).toMatchObject(late);
  expect(await result()).toMatchObject(late);
  expect(await attempts()).toMatchObject([
    { ...late, counts: false },
    { daysLate: 0, credit: 2 / 3, counts: true },
  ]);

  const subject = {
    student: student.user.login,
    assignmentId: made.body.id,
    exercise: "where-am-i",
  };
  await instructor.put(`${course}/grades`, { ...subject, override: 0.9 });
  expect(await result()).toMatchObject({ mark: 0.9, overridden: true });
  expect(await attempts()).toMatchObject([{ counts: false }, { mark: 0.9, counts: false }]);
});

test("a preview says what a change would do to students, and changes nothing", async () => {
  const { instructor, student, course, path, made, attempt } = await classWith(TERM);
  await attempt(1, "2024-07-01T12:00:00Z");
  const preview = async (change) => (await instructor.post(`${path}/preview`, change)).body;
  const audit = async () => (await instructor.get(`${course}/audit?kind=staff`)).body.items;
  const audited = await audit();
  const [{ title }] = made.body.exercises;

  expect(await preview({ title: "Renamed" })).toEqual({
    dropped: [],
    totals: [],
    extensionsOvertaken: [],
  });
  expect(await preview({ exercises: ["look-around"] })).toMatchObject({
    dropped: [{ title, marks: 1 }],
    totals: [{ student: student.user.login, before: 0.5, after: null }],
  });
  expect(await preview({ opensAt: null })).toMatchObject({ dropped: [{ title }] });
  const more = { exercises: ["where-am-i", "look-around", "make-room"] };
  expect(await preview(more)).toMatchObject({ dropped: [], totals: [{ after: 1 / 3 }] });
  expect(await preview({ dueAt: "2024-06-30T23:59" })).toMatchObject({ totals: [{ after: 0.45 }] });
  expect((await preview({ dueAt: "2023-01-01T00:00" })).error.message).toContain(
    "after the opening",
  );
  expect((await instructor.get(path)).body).toEqual(made.body);
  expect(await audit()).toEqual(audited);
});

test("an extension that the class's due time passes is announced, and listed as it stands", async () => {
  const { instructor, student, path } = await classWith(TERM);
  const { login } = student.user;
  await instructor.post(`${path}/extensions`, { student: login, dueAt: "2024-07-03T12:00:00Z" });
  const change = { dueAt: "2024-07-09T12:00:00Z" };
  const { body } = await instructor.post(`${path}/preview`, change);
  expect(body.extensionsOvertaken).toMatchObject([{ student: login }]);
  await instructor.send("PATCH", path, change);
  expect((await instructor.get(`${path}/extensions`)).body.items).toMatchObject([
    { dueAt: "2024-07-09T12:00:00.000Z", grantedUntil: "2024-07-03T12:00:00.000Z" },
  ]);
});

test("a copied course has only drafts, which are shifted by its clock and then published", async () => {
  const { instructor, course } = await classWith(TERM);
  await instructor.post(`${course}/assignments`, { title: "Final exam", exercise: "make-room" });
  const copy = (await instructor.post(`${course}/copy`, { title: "Next" })).body;
  const path = `/courses/${copy.id}/assignments`;
  const student = await lab.addPerson({ courseId: copy.id });
  const list = async (who) => (await who.get(path)).body.items;
  const [week, exam] = (await list(instructor)).map(({ id }) => id);
  const publish = (...assignmentIds) => instructor.post(`${path}/publish`, { assignmentIds });
  const shift = (days) => instructor.post(`${path}/shift`, { assignmentIds: [week, week], days });

  expect((await publish(exam, week)).body.error.message).toContain("past its due time");
  expect(await list(student)).toEqual([]);
  expect((await publish(exam)).status).toBe(200);
  expect(await list(student)).toMatchObject([{ title: "Final exam" }]);

  // Thirty years and a half: the opening moves into summer time, and the due time out of it.
  for (const days of [3_660, 3_660, 3_660, 160]) await shift(days);
  await publish(week);
  expect((await list(instructor))[0]).toMatchObject({
    opensAt: "2054-07-02T13:00:00.000Z",
    plannedOpensAt: null,
    dueAt: "2055-01-01T04:59:00.000Z",
  });
  expect((await shift(1)).body.error.message).toContain("already published");
  const original = await instructor.post(`${course}/assignments/shift`, {
    assignmentIds: [week],
    days: 1,
  });
  expect(original.status).toBe(404);
});

test.each([null, "2190-01-01T00:00"])(
  "one that opens at %s is hidden from students",
  async (opensAt) => {
    const { instructor, student, course, path, open } = await classWith({ opensAt });
    expect((await student.get(`${course}/assignments`)).body.items).toEqual([]);
    expect((await student.get(path)).status).toBe(404);
    expect((await open()).status).toBe(404);
    expect((await open(undefined, instructor)).status).toBe(200);
  },
);

test.each([
  [{ exercises: ["no-such-thing"] }, 404, "no-such-thing"],
  [{ exercises: ["where-am-i", "where-am-i"] }, 400, "once"],
  [{ dueAt: "2020-01-01T00:00" }, 400, "after the opening"],
  [{ dueAt: "2031-02-30T00:00" }, 400, "due time must be a time"],
])("%j is refused, and nothing is made", async (terms, status, words) => {
  const { made, instructor, course } = await classWith(terms);
  expect(made.status).toBe(status);
  expect(made.body.error.message).toContain(words);
  expect((await instructor.get(`${course}/assignments`)).body.items).toEqual([]);
});

test("with no exercise named, a session is on the first that is unsolved", async () => {
  const { open, attempt, student, courseId } = await classWith();
  expect((await open()).body.exercise).toBe("where-am-i");
  await attempt(1);
  expect((await open()).body.exercise).toBe("look-around");
  expect((await open("make-room")).status).toBe(404);
  expect((await student.post("/sessions", { courseId, exercise: "make-room" })).status).toBe(403);
});

test("a new session on an exercise starts in the directory where the last one ended", async () => {
  const { open, student } = await classWith();
  const { id } = (await open()).body;
  await saveTerminals(
    lab.db,
    { sessionId: id },
    { terminal: 1, cwd: "/home/student/workspace/attic", otherTerminals: [] },
  );
  await student.send("DELETE", `/sessions/${id}`);
  const next = (await open()).body;
  expect(next.id).not.toBe(id);
  expect(next.cwd).toBe("/home/student/workspace/attic");
});

test("a student gets no seed, no hint unasked and no classmate's attempt", async () => {
  const { open, attempt, student, courseId, path } = await classWith();
  await attempt(1);
  const session = (await open("where-am-i")).body;
  const { seed } = await requireVariant(
    lab.db,
    (await findSession(lab.db, session.id)).workspaceId,
  );
  const base = `/sessions/${session.id}`;
  const paths = [base, `${base}/exercise`, `${base}/events`, path, `${path}/attempts`];
  const bodies = await Promise.all(paths.map(async (it) => (await student.get(it)).body));
  expect(JSON.stringify(bodies)).not.toContain(seed);
  expect(bodies[1]).toMatchObject({ hints: [], hintsLeft: 3 });

  for (const shown of [1, 2, 3, 3]) {
    expect((await student.post(`${base}/hints`)).body.hints).toHaveLength(shown);
  }
  const classmate = await lab.addPerson({ courseId });
  const theirs = await classmate.get(`${path}/attempts?student=${student.user.login}`);
  expect(theirs.body.items).toEqual([]);
});

test("opening a fourth exercise suspends the least recently used", async () => {
  const exercises = ["where-am-i", "look-around", "hidden-key", "make-room"];
  const { open, student } = await classWith({ exercises });
  const ids = [];
  for (const slug of exercises.slice(0, 3)) ids.push((await open(slug)).body.id);
  const created = Date.now();
  await vi.waitUntil(() => Date.now() > created);
  await student.post(`/sessions/${ids[0]}/hints`);
  ids.push((await open(exercises[3])).body.id);
  const states = await Promise.all(ids.map(async (id) => (await findSession(lab.db, id)).state));
  expect(states).toEqual(["queued", "suspended", "queued", "queued"]);
});

test("guardrails stack up from the course to the student, and a change is audited", async () => {
  const { instructor, student, course, path, open } = await classWith({ tutorMode: "do" });
  const { id } = (await open()).body;
  await instructor.put(`${course}/guardrails`, { profile: "ask-first", notes: ["course"] });
  await instructor.put(`${path}/guardrails`, { profile: "allowlist", notes: ["assignment"] });
  await student.put("/me/guardrails", { notes: ["own"] });
  expect(await sessionRules(lab.db, id)).toMatchObject({
    tutorMode: "do",
    guardrails: { profile: "allowlist", notes: ["course", "assignment", "own"] },
  });

  await instructor.put(`${path}/guardrails`, { profile: null });
  await instructor.send("PATCH", course, { tutorMode: "show" });
  expect(await sessionRules(lab.db, id)).toMatchObject({
    tutorMode: "show",
    guardrails: { profile: "ask-first" },
  });
  const { body } = await instructor.get(
    `${course}/audit?kind=guardrails&rule=assignment-guardrails`,
  );
  expect(body.items).toHaveLength(2);
});

test("an assignment with attempts cannot be deleted, and a draft of it keeps them", async () => {
  const { instructor, path, attempt, mark } = await classWith();
  await attempt(1);
  expect((await instructor.send("DELETE", path)).status).toBe(409);
  await instructor.send("PATCH", path, { opensAt: null, exercises: ["look-around"] });
  expect(await mark()).toBeUndefined();
  await instructor.send("PATCH", path, { opensAt: TERM.opensAt, exercises: ["where-am-i"] });
  expect(await mark()).toMatchObject({ exercise: "where-am-i", mark: 1 });
});

test("another course's instructor cannot reach an assignment through their own course", async () => {
  const [ours, theirs] = [await classWith(), await classWith()];
  const path = `${theirs.course}/assignments/${ours.made.body.id}`;
  for (const part of ["", "/attempts", "/extensions", "/guardrails", "/regrades"]) {
    expect((await theirs.instructor.get(path + part)).status, part).toBe(404);
  }
  expect((await theirs.instructor.send("DELETE", path)).status).toBe(404);
});
