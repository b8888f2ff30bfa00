import { afterAll, beforeAll, expect, test } from "vitest";
import { type Person, startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
let student: Person;
let instructor: Person;
let courseId: string;
beforeAll(async () => {
  lab = await startTestLab();
  const run = (sessionId, command, actor = "student") => {
    const data = { actor, command, cwd: "/tmp", exitCode: 2, output: command.repeat(1_000) };
    return lab.worker.log(sessionId, { type: "command.finished", data });
  };
  const atWork = await lab.addStudentAtWork();
  ({ student, courseId } = atWork);
  instructor = await lab.addPerson({ courseId, role: "instructor" });
  const classmate = await lab.addPerson({ courseId, login: "classmate" });
  await run(atWork.sessionId, "pwd");
  await run(atWork.sessionId, "date +%Y", "tutor");
  await run((await classmate.post("/sessions", { courseId })).body.id, "whoami");
  await run((await lab.addStudentAtWork()).sessionId, "uname");
  await run(atWork.sessionId, "ls");
});
afterAll(() => lab.close());

const commands = async (caller, path) =>
  (await caller.get(path)).body.items.map((item) => item.command);

test("a student gets their own commands and the tutor's, newest first, a page at a time", async () => {
  const { items, nextCursor } = (await student.get("/history?limit=2")).body;
  expect(items).toMatchObject([
    {
      actor: "student",
      command: "ls",
      exercise: null,
      cwd: "/tmp",
      exitCode: 2,
      output: "ls".repeat(500),
    },
    { actor: "tutor", command: "date +%Y", student: student.user.login },
  ]);
  expect(await commands(student, `/history?cursor=${nextCursor}`)).toEqual(["pwd"]);
});

test("filters narrow a student's history, and nothing widens it", async () => {
  expect(await commands(student, "/history?actor=student")).toEqual(["ls", "pwd"]);
  expect(await commands(student, "/history?q=%25")).toEqual(["date +%Y"]);
  expect(await commands(student, `/history?courseId=${crypto.randomUUID()}`)).toEqual([]);
  const widened = `/history?courseId=${courseId}&student=classmate&userId=${instructor.user.id}`;
  expect(await commands(student, widened)).toEqual(["ls", "date +%Y", "pwd"]);
});

test("staff get their course's commands, or one student's", async () => {
  const path = `/courses/${courseId}/history`;
  expect(await commands(instructor, path)).toEqual(["ls", "whoami", "date +%Y", "pwd"]);
  expect(await commands(instructor, `${path}?student=Classmate`)).toEqual(["whoami"]);
  expect(await commands(instructor, "/history")).toEqual([]);
});

test("a command names the exercise that it was run in", async () => {
  const courseId = await lab.addCourse();
  const teacher = await lab.addPerson({ courseId, role: "instructor" });
  const learner = await lab.addPerson({ courseId });
  const assigned = await teacher.post(`/courses/${courseId}/assignments`, {
    exercise: "where-am-i",
  });
  const session = await learner.post("/sessions", { courseId, assignmentId: assigned.body.id });
  const data = { actor: "student", command: "pwd", cwd: "/", exitCode: 0, output: "" };
  await lab.worker.log(session.body.id, { type: "command.finished", data });
  const { items } = (await learner.get("/history")).body;
  expect(items).toMatchObject([{ exercise: { slug: "where-am-i", title: "Where am I?" } }]);
});
