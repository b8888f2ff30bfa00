import { afterAll, expect, test } from "vitest";
import { startTestLab } from "../../testing/lab.ts";
import { saveFiles } from "../../testing/saved-work.ts";

const lab = await startTestLab();
afterAll(() => lab.close());

const HOME = "/home/student/workspace";

async function course() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  const path = `/courses/${courseId}/guardrails`;
  await saveFiles(lab.db, sessionId, {
    exam: { kind: "directory" },
    "exam/key.txt": "42",
    shortcut: { kind: "symlink", target: "exam/key.txt" },
    "notes.txt": "hello",
  });
  return {
    student,
    instructor,
    path,
    propose: (command, more = {}) =>
      lab.worker.decide(sessionId, { command, decision: "run", cwd: HOME, ...more }),
    whatIf: async (change) => (await instructor.post(`${path}/what-if`, { change })).body,
    attempt: async (body) => (await instructor.post(`${path}/try`, body)).body,
  };
}

const shifts = ({ differences }) =>
  differences.map(
    ({ command, before, after }) => `${command}: ${before.decision} to ${after.decision}`,
  );

test("past commands are judged again against the student's saved files, and nothing is saved", async () => {
  const { student, instructor, path, propose, whatIf } = await course();
  for (const command of ["cat shortcut", "cat notes.txt", "cat shortcut", "cat e*/*"])
    await propose(command);
  await propose("cat key.txt", { cwd: `${HOME}/exam` });
  await propose("cat exam/key.txt please", { decision: "refuse", rule: "request-privileges" });
  await (await course()).propose("cat exam/key.txt");

  const result = await whatIf({ blockedPaths: ["exam"] });
  expect(result.examined).toBe(4);
  expect(shifts(result)).toEqual([
    "cat key.txt: run to refuse",
    "cat e*/*: run to refuse",
    "cat shortcut: run to refuse",
  ]);
  expect(result.differences[2]).toMatchObject({ times: 2, student: student.user.login });
  expect((await instructor.get(path)).body.blockedPaths).toEqual([]);
});

test("only the change makes a difference: not the old verdict, nor what the student blocks anyway", async () => {
  const { student, instructor, path, propose, whatIf } = await course();
  await propose("cat notes.txt", { decision: "refuse" });
  await propose("cat exam/key.txt");
  expect(await whatIf({})).toEqual({ examined: 2, differences: [] });

  await instructor.put(path, { blockedPaths: ["exam", "notes.txt"] });
  await student.put("/me/guardrails", { blockedPaths: ["exam"] });
  expect(shifts(await whatIf({ blockedPaths: [] }))).toEqual(["cat notes.txt: refuse to run"]);
});

test("only the latest 300 distinct commands are judged", async () => {
  const { propose, whatIf } = await course();
  await propose("cat notes.txt");
  for (let n = 0; n < 300; n++) await propose(`echo ${n}`);
  expect(await whatIf({ blockedPaths: ["notes.txt"] })).toEqual({ examined: 300, differences: [] });
});

test("any command can be tried, in an empty workspace or a student's", async () => {
  const { student, attempt } = await course();
  const trial = { command: "cat shortcut", change: { blockedPaths: ["exam"] } };
  expect((await attempt(trial)).after.decision).toBe("run");
  expect(await attempt({ ...trial, student: student.user.login })).toMatchObject({
    before: { decision: "run" },
    after: { decision: "refuse" },
  });
  const stranger = (await course()).student.user.login;
  expect((await attempt({ ...trial, student: stranger })).error.code).toBe("not_found");
  expect((await attempt({ command: " " })).error.message).toMatch("must not be blank");
});

test("commands are judged among the machines of the course's environment", async () => {
  const { instructor, path, propose, whatIf } = await course();
  await instructor.put(path.replace("guardrails", "environment"), { name: "network" });
  await propose("ssh server cat /etc/hostname");
  expect(shifts(await whatIf({ deny: ["cat"] }))).toEqual([
    "ssh server cat /etc/hostname: run to refuse",
  ]);
});
