import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function course() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  const assistant = await lab.addPerson({ courseId, role: "assistant" });
  const page = async (query = "") =>
    (await assistant.get(`/courses/${courseId}/audit?${query}`)).body;
  const commands = async (query) => (await page(query)).items.map((item) => item.command);
  const decide = (command, decision, rule = "a-rule") =>
    lab.worker.decide(sessionId, { command, decision, rule });
  return { student, sessionId, page, commands, decide };
}

test("each decision says who allowed its command, and what came of it", async () => {
  const { student, sessionId, page, decide } = await course();
  const answer = ({ approvalId }, approve) =>
    student.post(`/sessions/${sessionId}/approvals/${approvalId}`, { approve });
  const asked = await lab.worker.askApproval(sessionId, { command: "mkdir a" });
  await answer(asked, true);
  const done = { commandId: asked.commandId, command: "mkdir a" };
  const result = { ...done, actor: "tutor", cwd: "/", exitCode: 0, output: "" };
  await lab.worker.log(sessionId, { type: "command.finished", data: result });
  await lab.worker.log(sessionId, { type: "change.undone", data: { ...done, paths: ["a"] } });
  await answer(await lab.worker.askApproval(sessionId, { command: "rm b" }), false);
  await decide("cat /etc/passwd", "refuse", "outside");

  const { login } = student.user;
  const notRun = { student: login, approvedBy: null, outcome: null, undone: false };
  expect((await page("q=&decision=")).items).toMatchObject([
    { command: "cat /etc/passwd", decision: "refuse", rule: "outside", reason: "Why.", ...notRun },
    { command: "rm b", decision: "ask", approval: "declined", ...notRun },
    { ...done, approval: "approved", approvedBy: login, outcome: "exit 0", undone: true },
  ]);
  const kinds = (await page("kind=all")).items.map((item) => item.kind).reverse();
  expect(kinds.join(" ")).toBe("decision approval result undo decision approval decision");
});

test("filters combine, text is literal, and other courses stay out", async () => {
  const { student, commands, decide } = await course();
  await (await course()).decide("ls elsewhere", "run");
  await decide("ls a_b", "run");
  await decide("ls a-b 100%", "run", "other");
  await decide("LS \\ 'x'", "refuse");

  expect(await commands("q=ls")).toHaveLength(3);
  expect(await commands("q=ls&decision=run&rule=a-rule")).toEqual(["ls a_b"]);
  expect(await commands("q=a_b")).toEqual(["ls a_b"]);
  expect(await commands("q=%25")).toEqual(["ls a-b 100%"]);
  expect(await commands("q=%5C")).toEqual(["LS \\ 'x'"]);
  expect(await commands("q=' or 1=1 --")).toEqual([]);
  expect(await commands(`student=${student.user.login}`)).toHaveLength(3);
  expect(await commands("student=nobody")).toEqual([]);
});

test("paging neither skips nor repeats while rows are added", async () => {
  const { page, commands, decide } = await course();
  for (const command of ["1", "2", "3", "4"]) await decide(command, "run");
  const { nextCursor } = await page("limit=2");
  await decide("5", "run");
  expect(await commands(`limit=2&cursor=${nextCursor}`)).toEqual(["2", "1"]);
  expect((await page(`limit=2&cursor=${nextCursor}`)).nextCursor).toBeNull();
});
