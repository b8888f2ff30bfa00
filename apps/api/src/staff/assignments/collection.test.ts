// What Postgres keeps for a collection. The worker that marks it is in e2e/exams.test.ts.
import {
  claimCollection,
  findSession,
  finishCollection,
  keepLiveState,
  pruneSnapshots,
  readBlobs,
  requireVariant,
  sameAttempt,
  submitAnswer,
  workAtDeadline,
} from "@shellyard/db";
import { afterAll, beforeAll, expect, test } from "vitest";
import { assign } from "../../testing/assigned.ts";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { leaseOf, saveFiles } from "../../testing/saved-work.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const claim = () => claimCollection(lab.db, 30);

/** A student who saved some work and an answer ten hours ago, in an assignment from before then. */
async function studentWhoWorked(terms = {}) {
  const assigned = await assign(lab, { opensAt: hoursAgo(20), latePercent: 50, ...terms });
  const sessionId = (await assigned.open()).body.id;
  const { workspaceId } = await findSession(lab.db, sessionId);
  const save = async (text: string) => {
    await saveFiles(lab.db, sessionId, { "work.txt": text });
    await pruneSnapshots(lab.db, await leaseOf(lab.db, sessionId), []);
    await submitAnswer(lab.db, { sessionId }, text);
  };
  await save("on time");
  for (const update of [
    `snapshots set created_at = '${hoursAgo(10)}' where workspace_id = '${workspaceId}'`,
    `events set at = '${hoursAgo(10)}' where session_id = '${sessionId}'`,
    `assignments set collects_from = '${hoursAgo(20)}' where id = '${assigned.assignmentId}'`,
  ]) {
    await lab.db.execute(`update ${update}`);
  }
  const finish = async (collection, score: number) => {
    const { snapshot, answer, live } = await workAtDeadline(lab.db, collection);
    const { versionId } = await requireVariant(lab.db, workspaceId);
    const files = { manifest: snapshot.manifest, blobs: await readBlobs(lab.db, snapshot) };
    const result = { passed: score === 1, score, checks: [] };
    await finishCollection(lab.db, collection, {
      versionId,
      snapshot: files,
      answer,
      live,
      result,
    });
  };
  const attempts = async () =>
    (await assigned.instructor.get(`${assigned.path}/attempts`)).body.items;
  return { ...assigned, sessionId, save, finish, attempts };
}

test("the work at the due time outlives later saves, and is recorded once, on time, past any cap", async () => {
  const { student, instructor, course, sessionId, change, save, finish, attempts } =
    await studentWhoWorked({ maxAttempts: 1 });
  await change({ dueAt: hoursAgo(5) });
  await save("late");
  await save("later");

  const claims = await Promise.all([claim(), claim()]);
  const [collection, another] = claims.filter(Boolean);
  expect(another).toBeUndefined();
  const { snapshot, answer } = await workAtDeadline(lab.db, collection);
  const files = [...(await readBlobs(lab.db, snapshot)).values()].map(String);
  expect([files, answer]).toEqual([["on time"], "on time"]);

  await Promise.all([finish(collection, 0.8), finish(collection, 0.8)]);
  expect(await attempts()).toMatchObject([{ collected: true, daysLate: 0, mark: 0.8 }]);
  expect((await student.get(`/sessions/${sessionId}/exercise`)).body.attemptsLeft).toBe(1);
  const audit = await instructor.get(`${course}/audit?kind=work`);
  expect(audit.body.items).toMatchObject([{ rule: "collected", student: student.user.login }]);
  await change({ title: "Renamed" });
  expect(await claim()).toBeUndefined();
});

test("collection follows an extension, and drops what was marked for a due time that has moved", async () => {
  const { student, instructor, path, change, finish, attempts } = await studentWhoWorked();
  const extend = (dueAt) =>
    instructor.post(`${path}/extensions`, { student: student.user.login, dueAt });
  await change({ dueAt: hoursAgo(5) });
  const overtaken = await claim();
  await extend(hoursAgo(-5));
  await finish(overtaken, 1);
  expect([await attempts(), await claim()]).toEqual([[], undefined]);

  await extend(hoursAgo(2));
  await finish(await claim(), 0.5);
  await extend(hoursAgo(1));
  await finish(await claim(), 0.5);
  expect(await attempts()).toHaveLength(1);
});

test("collected work that is worse lowers no mark, and after full marks none is taken", async () => {
  for (const score of [0.7, 1]) {
    const { sessionId, change, finish, attempts } = await studentWhoWorked();
    await addAttempt(lab.db, sessionId, { score, seconds: -8 * 3_600 });
    await change({ dueAt: hoursAgo(5) });
    const collection = await claim();
    if (score === 1) expect(await workAtDeadline(lab.db, collection)).toBeUndefined();
    else await finish(collection, 0.2);
    expect((await attempts())[0].mark).toBe(score);
  }
});

test("while results are held, whether an attempt is added does not tell of full marks", async () => {
  const { sessionId, change, finish, attempts } = await studentWhoWorked({ resultsHeld: true });
  await addAttempt(lab.db, sessionId, { score: 1, seconds: -8 * 3_600 });
  await change({ dueAt: hoursAgo(5) });
  await finish(await claim(), 0.2);
  expect(await attempts()).toMatchObject([{ collected: true, mark: 1 }, { score: 1 }]);
});

test("work is the same as an attempt's only if its other machines are too", async () => {
  const { change, finish } = await studentWhoWorked();
  await change({ dueAt: hoursAgo(5) });
  const collection = await claim();
  const work = await workAtDeadline(lab.db, collection);
  await finish(collection, 0.5);
  expect(await sameAttempt(lab.db, collection, work)).toMatchObject({ score: 0.5 });
  const snapshot = { ...work.snapshot, systems: [{ host: "server" }] };
  expect(await sameAttempt(lab.db, collection, { ...work, snapshot })).toBeUndefined();
});

test("what last ran is kept for a deadline that moves, unless it moves to before then", async () => {
  const { sessionId, change } = await studentWhoWorked({ dueAt: hoursAgo(-5) });
  const { workspaceId } = await findSession(lab.db, sessionId);
  await keepLiveState(lab.db, workspaceId, { cwd: "/tmp" });
  await change({ dueAt: hoursAgo(-9) });
  expect(
    await lab.db.execute(`select live from collections where workspace_id = '${workspaceId}'`),
  ).toMatchObject([{ live: { cwd: "/tmp" } }]);
  await change({ dueAt: hoursAgo(5) });
  expect(await claim()).toMatchObject({ workspaceId, live: null });
});

test("work begun after the due time is not collected", async () => {
  const { change } = await studentWhoWorked();
  await change({ dueAt: hoursAgo(15) });
  expect(await workAtDeadline(lab.db, await claim())).toBeUndefined();
});

test("nothing is collected for a draft, or for a due time from before an upgrade", async () => {
  const { assignmentId, change } = await studentWhoWorked();
  await change({ dueAt: hoursAgo(5), opensAt: null });
  expect(await claim()).toBeUndefined();
  await lab.db.execute(`update assignments set collects_from = now() where id = '${assignmentId}'`);
  await change({ dueAt: hoursAgo(4), opensAt: hoursAgo(20) });
  expect(await claim()).toBeUndefined();
});
