import { findSession, requestStop } from "@shellyard/db";
import { LabError, WORKSPACE } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

const until = (id, fields) => expect.poll(() => findSession(lab.db, id)).toMatchObject(fields);

test("requests at once open one session, which queues in order and tells the workers", async () => {
  const jobs = [];
  onTestFinished(lab.bus.jobs.consume("stand-in", async (job) => void jobs.push(job)));
  const courseId = await lab.addCourse();
  const [first, second] = [await lab.addPerson({ courseId }), await lab.addPerson({ courseId })];
  const replies = await Promise.all([1, 2, 3].map(() => first.post("/sessions", { courseId })));
  const { id } = replies[0].body;
  for (const { body } of replies) {
    expect(body).toMatchObject({ id, state: "queued", cwd: WORKSPACE, courseId, queuePlace: 1 });
  }
  expect((await second.post("/sessions", { courseId })).body.queuePlace).toBe(2);
  await expect.poll(() => jobs).toContainEqual({ kind: "start", sessionId: id });

  await lab.worker.serveQueue();
  const view = { state: "ready", queuePlace: null, tutorMode: "do", messagesLeft: null };
  expect((await first.get(`/sessions/${id}`)).body).toMatchObject(view);
});

test("an assignment that does not exist opens no session", async () => {
  const courseId = await lab.addCourse();
  const student = await lab.addPerson({ courseId });
  const reply = await student.post("/sessions", { courseId, assignmentId: crypto.randomUUID() });
  expect([reply.status, reply.body.error.message]).toEqual([
    404,
    expect.stringMatching("assignment"),
  ]);
});

test("reading a suspended session leaves it be, and asking for one wakes it", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  await lab.worker.release(sessionId, "suspended");
  expect((await student.get(`/sessions/${sessionId}`)).body.state).toBe("suspended");
  const { body } = await student.post("/sessions", { courseId });
  expect(body).toMatchObject({ id: sessionId, state: "queued" });
});

test("ending waits for the worker, and a request meanwhile gets a new session", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const ending = student.send("DELETE", `/sessions/${sessionId}`);
  await until(sessionId, { stopAs: "ended" });
  const opening = student.post("/sessions", { courseId });
  await student.get("/me");
  await lab.worker.release(sessionId, "ended");

  expect((await ending).body.state).toBe("ended");
  expect((await opening).body.state).toBe("queued");
  expect((await opening).body.id).not.toBe(sessionId);
  expect((await student.send("DELETE", `/sessions/${sessionId}`)).body.state).toBe("ended");
  expect((await student.get(`/sessions/${sessionId}/files/a`)).status).toBe(409);
});

test("a call on a session that is being suspended wakes it and waits until it is ready", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  await requestStop(lab.db, sessionId, "suspended");
  const reading = student.get(`/sessions/${sessionId}/files/a`);
  await student.get("/me");
  await lab.worker.release(sessionId, "suspended");
  await until(sessionId, { state: "queued" });
  await lab.worker.serveQueue();
  expect(String((await reading).body)).toBe("hello");
});

test("a call on a sandbox that cannot start fails with the worker's reason", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  await lab.worker.release(sessionId, "suspended");
  const reading = student.get(`/sessions/${sessionId}/directory`);
  await until(sessionId, { state: "queued" });
  await lab.worker.release(sessionId, "suspended", "The image is missing.");
  const error = { code: "unavailable", message: "The image is missing." };
  expect(await reading).toMatchObject({ status: 503, body: { error } });
});

function suspendInsteadOfAnswering() {
  const { answer } = lab.worker;
  lab.worker.answer = async ({ sessionId }) => {
    lab.worker.answer = answer;
    await lab.worker.release(sessionId, "suspended");
    throw new LabError("unavailable", "The sandbox has closed.");
  };
}

test("a call that meets the clean-up of an idle sandbox is made again in the next", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  suspendInsteadOfAnswering();
  const writing = student.put(`/sessions/${sessionId}/files/a`, Buffer.from("kept"));
  await until(sessionId, { state: "queued" });
  await lab.worker.serveQueue();
  expect((await writing).status).toBe(200);
});

test("an undo is never made again, since it might take back two changes", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  suspendInsteadOfAnswering();
  expect((await student.post(`/sessions/${sessionId}/undo`)).status).toBe(503);
  expect(lab.worker.calls.filter((call) => call.sessionId === sessionId)).toHaveLength(1);
});

test("a reset keeps the files unless it is plainly told not to", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const path = `/sessions/${sessionId}/reset`;
  await student.post(path);
  await student.post(path, { keepFiles: false });
  expect((await student.post(path, { keepfiles: false })).status).toBe(400);
  expect((await student.post(path, { keepFiles: false, keepMachines: true })).status).toBe(400);
  const inputs = lab.worker.calls.slice(-2).map((call) => call.input);
  expect(inputs).toEqual([{ keepFiles: true }, { keepFiles: false }]);
});
