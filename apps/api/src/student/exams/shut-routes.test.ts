import { setMember } from "@shellyard/db";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { assign } from "../../testing/assigned.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";
import { addSampleCourse, OPERATIONS } from "../../testing/sample-course.ts";

/** All that a student whose exam runs may call. Add a route only if sitting an exam needs it. */
const NOT_SHUT = {
  "GET /me": "open",
  "POST /auth/logout": "open",
  "GET /courses/{id}/assignments": "open",
  "GET /courses/{id}/assignments/{assignmentId}": "open",
  "POST /courses/{id}/assignments/{assignmentId}/hand-in": "open",
  "POST /sessions": "open",
  "GET /sessions/{id}": "own-session",
  "DELETE /sessions/{id}": "own-session",
  "GET /sessions/{id}/unsaved": "own-session",
  "POST /sessions/{id}/reset": "own-session",
  "GET /sessions/{id}/events": "own-session",
  "GET /sessions/{id}/terminal": "own-session",
  "GET /sessions/{id}/terminals": "own-session",
  "POST /sessions/{id}/terminals": "own-session",
  "DELETE /sessions/{id}/terminals/{number}": "own-session",
  "GET /sessions/{id}/exercise": "own-session",
  "POST /sessions/{id}/check": "own-session",
  "GET /sessions/{id}/figures/{path}": "own-session",
  "PUT /sessions/{id}/answers/{question}": "own-session",
  "PUT /sessions/{id}/progress": "own-session",
  "POST /sessions/{id}/prompt": "own-session",
  "GET /sessions/{id}/attention": "own-session",
  "PUT /sessions/{id}/hand": "own-session",
  "DELETE /sessions/{id}/hand": "own-session",
};
const NEED_A_LOGIN = OPERATIONS.filter((operation) => operation["x-access"] !== "anyone");

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

test("no route is open during an exam but those listed here", () => {
  const declared = NEED_A_LOGIN.map((operation) => [operation.name, operation["x-during-exam"]]);
  expect(Object.fromEntries(declared.filter(([, how]) => how !== "shut"))).toEqual(NOT_SHUT);
});

test("every other route refuses someone in an exam, whatever they may do elsewhere", async () => {
  const sample = await addSampleCourse(lab);
  const exam = await assign(lab, { exam: true });
  const { owner } = sample.callers;
  await setMember(lab.db, exam.courseId, owner.user.id, "student");
  const examSession = (await exam.open({}, owner)).body.id;
  // They now pass the guard of every route.
  await lab.db.execute(`update users set is_admin = true where id = '${owner.user.id}'`);

  const admitted = [];
  for (const { name, method, path } of NEED_A_LOGIN) {
    if (NOT_SHUT[name] === "open") continue;
    const elsewhere = sample.fill(path);
    const inExam = elsewhere.replace(sample.sessionId, examSession);
    const ofSession = path.startsWith("/sessions/");
    for (const target of ofSession && !NOT_SHUT[name] ? [elsewhere, inExam] : [elsewhere]) {
      const { body } = await owner.send(method, target);
      if (body.error?.code !== "exam_running") admitted.push(name);
    }
  }
  expect(admitted).toEqual([]);
});

test("an exam's start closes what is open elsewhere, and handing in opens the lab again", async () => {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const exam = await assign(lab, { exam: true, minutes: 30 });
  await setMember(lab.db, exam.courseId, student.user.id, "student");
  const homework = await exam.instructor.post(`${exam.course}/assignments`, {
    exercise: "look-around",
  });
  const terminal = await student.attach(`/sessions/${sessionId}/terminal`);
  const stream = await student.follow(`/sessions/${sessionId}/events`);

  const { id } = (await exam.open({}, student)).body;
  expect(await terminal.closed).toBe(TERMINAL_CLOSED.forbidden);
  await stream.ended;
  for (const other of [{ courseId }, { courseId: exam.courseId, assignmentId: homework.body.id }]) {
    expect((await student.post("/sessions", other)).body.error.code).toBe("exam_running");
  }
  expect((await student.get("/me")).body.exams).toMatchObject([
    { assignmentId: exam.assignmentId },
  ]);
  expect((await exam.student.get("/history")).status).toBe(200);
  await lab.worker.serveQueue();
  expect((await student.post(`/sessions/${id}/check`)).status).toBe(200);

  await student.post(`${exam.path}/hand-in`);
  expect((await student.post("/sessions", { courseId })).body.id).toBe(sessionId);
});

test("a clock alone shuts nothing, and staff who try an exam have no clock", async () => {
  const timed = await assign(lab, { minutes: 30 });
  await timed.open();
  expect((await timed.student.get("/history")).status).toBe(200);

  const exam = await assign(lab, { exam: true, minutes: 30, accessCode: "heron" });
  expect((await exam.open({}, exam.instructor)).status).toBe(200);
  expect((await exam.instructor.get(`${exam.path}/attempts`)).status).toBe(200);
});

test("of two exams that are started at once, one starts", async () => {
  const { instructor, course, open } = await assign(lab, { exam: true });
  const second = await instructor.post(`${course}/assignments`, {
    exercise: "look-around",
    exam: true,
  });
  const replies = await Promise.all([open(), open({ assignmentId: second.body.id })]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);
});
