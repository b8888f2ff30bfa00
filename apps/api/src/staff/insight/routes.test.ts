import { randomUUID } from "node:crypto";
import { removeMember, updateAllTallies, useHint } from "@shellyard/db";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addAttempt } from "../../testing/coursework.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function assignedClass() {
  const courseId = await lab.addCourse();
  const course = `/courses/${courseId}`;
  const staff = await lab.addPerson({ courseId, role: "instructor" });
  const made = await staff.post(`${course}/assignments`, { exercise: "where-am-i" });
  const assignmentId = made.body.id;
  async function begin({ who = undefined, practice = false } = {}) {
    const person = who ?? (await lab.addPerson({ courseId }));
    const { id } = (
      await person.post("/sessions", practice ? { courseId } : { courseId, assignmentId })
    ).body;
    const run = (command, exitCode = 0, output = "", actor = "student") =>
      lab.worker.log(id, {
        type: "command.finished",
        data: { actor, command, exitCode, output, cwd: "/" },
      });
    return { id, userId: person.user.id, run, attempt: (given) => addAttempt(lab.db, id, given) };
  }
  const read = async (query = "") => (await staff.get(`${course}/insight${query}`)).body;
  return { courseId, course, staff, assignmentId, begin, read };
}

test("progress follows attempts, hints and a student who leaves, and leaves staff out", async () => {
  const { courseId, staff, begin, read } = await assignedClass();
  expect((await read()).exercises).toMatchObject([{ started: 0, secondsToSolve: null }]);
  const [quick, slow, stuck] = [await begin(), await begin(), await begin()];
  await lab.addPerson({ courseId });
  await (await begin({ who: staff })).attempt({ score: 1 });
  await quick.attempt({ score: 1, seconds: 100 });
  await quick.attempt({ score: 1, seconds: 9_000 });
  await slow.attempt({ score: 0, failed: ["plum.txt is private"] });
  expect((await read()).exercises).toMatchObject([{ started: 3, solved: 1 }]);

  await slow.attempt({ score: 1, seconds: 500 });
  for (const _ of [1, 2])
    await stuck.attempt({ score: 0, failed: ["fig.txt is private", "Other"] });
  await useHint(lab.db, { sessionId: stuck.id }, 2);
  const secondsToSolve = { lower: 200, median: 300, upper: 400 };
  expect(await read()).toMatchObject({
    students: 4,
    exercises: [{ started: 3, solved: 2, secondsToSolve, hints: 1, studentsWithHints: 1 }],
    failedChecks: [
      { check: "fig.txt is private", students: 2 },
      { check: "Other", students: 1 },
    ],
  });

  await removeMember(lab.db, courseId, stuck.userId);
  await lab.db.execute(`delete from workspaces where user_id = '${quick.userId}'`);
  expect(await read()).toMatchObject({
    students: 3,
    exercises: [{ started: 1, solved: 1, hints: 0, secondsToSolve: { median: 500 } }],
    failedChecks: [{ check: "plum.txt is private", students: 1 }],
  });
});

test("errors are counted by kind, with nothing that was typed", async () => {
  const { begin, read, staff } = await assignedClass();
  const { run } = await begin();
  await run("cat diary", 1, "cat: diary: No such file or directory");
  await run(" cat -n x", 1, "cat: x: No such file or directory");
  await run("hunter2", 127, "bash: hunter2: command not found");
  await run("./mine.sh", 126, "bash: ./mine.sh: Permission denied");
  await run("tar x", 2, "tar: Refusing to read archive contents from terminal");
  await run("grep absent notes", 1);
  await run("cat log", 0, "cat: Permission denied");
  await run("rm x", 1, "rm: x: Is a directory", "tutor");
  await (await begin({ who: staff })).run("sl", 127, "bash: sl: command not found");
  expect((await read()).errors).toEqual([
    { error: "cat: no such file or directory", times: 2 },
    { error: "command not found", times: 1 },
    { error: "permission denied", times: 1 },
    { error: "tar: another error", times: 1 },
  ]);
});

test("commands, decisions and tokens add up over a course, or one assignment", async () => {
  const { course, staff, assignmentId, begin, read } = await assignedClass();
  const timeZone = "Pacific/Kiritimati";
  await staff.send("PATCH", course, { timeZone });
  const [assigned, practice] = [await begin(), await begin({ practice: true })];
  let day = "";
  for (const { id, run } of [assigned, practice]) {
    await run("ls", 0, "", "tutor");
    await lab.worker.decide(id, { command: "rm x", decision: "ask", rule: "delete" });
    const ended = { turnId: randomUUID(), outcome: "answered" };
    await lab.worker.log(id, { type: "turn.ended", data: ended });
    const tokens = { input: 100, output: 7 };
    const { at } = await lab.worker.log(id, { type: "turn.ended", data: { ...ended, tokens } });
    day = new Date(at).toLocaleDateString("sv", { timeZone });
  }
  await assigned.run("ls");
  expect(await read()).toMatchObject({
    exercises: [{ commands: { student: 1, tutor: 1 } }],
    practiceCommands: { student: 0, tutor: 1 },
    decisions: [{ rule: "delete", decision: "ask", times: 2 }],
    tokens: [{ day, input: 200, output: 14 }],
  });
  expect(await read(`?assignmentId=${assignmentId}`)).toMatchObject({
    practiceCommands: { tutor: 0 },
    decisions: [{ times: 1 }],
    tokens: [{ input: 100 }],
  });
});

test("nothing is lost or counted twice while a class, workers and readers all run at once", async () => {
  const { begin, read } = await assignedClass();
  const students = await Promise.all([begin(), begin(), begin(), begin()]);
  await Promise.all(
    students.map(async ({ run, attempt }) => {
      for (let round = 0; round < 5; round++) {
        await Promise.all([
          run("ls"),
          attempt({ score: round / 4 }),
          read(),
          updateAllTallies(lab.db),
        ]);
      }
    }),
  );
  expect((await read()).exercises).toMatchObject([{ solved: 4, commands: { student: 20 } }]);
});
