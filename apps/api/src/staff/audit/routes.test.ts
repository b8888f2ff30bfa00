import { appendAudit } from "@shellyard/db";
import { readSheet } from "@shellyard/roster";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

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
  const path = `/courses/${courseId}/audit`;
  const append = (entry) => appendAudit(lab.db, { courseId, kind: "decision", ...entry });
  return { assistant, path, append, student, sessionId, page, commands, decide };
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

  await lab.worker.log(sessionId, { type: "change.redone", data: { ...done, paths: ["a"] } });
  expect((await page("q=mkdir")).items).toMatchObject([{ undone: false }]);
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

test.each(["rewrites notes.txt in", "REWRITES `notes.txt`", "edit-in-place", "s/a/b/"])(
  "a search for %j finds a decision by its reason, its rule or its command",
  async (q) => {
    const { append, commands, decide } = await course();
    const command = "sed -i s/a/b/ notes.txt";
    await append({ command, rule: "edit-in-place", reason: "This rewrites `notes.txt` in place." });
    await decide("ls", "run");
    expect(await commands(new URLSearchParams({ q }))).toEqual([command]);
  },
);

test("paging neither skips nor repeats while rows are added", async () => {
  const { page, commands, decide } = await course();
  for (const command of ["1", "2", "3", "4"]) await decide(command, "run");
  const { nextCursor } = await page("limit=2");
  await decide("5", "run");
  expect(await commands(`limit=2&cursor=${nextCursor}`)).toEqual(["2", "1"]);
  expect((await page(`limit=2&cursor=${nextCursor}`)).nextCursor).toBeNull();
});

test("rows can be picked by assignment and by time, and a bad time is named", async () => {
  const { assistant, path, append, page, commands } = await course();
  const assignmentId = crypto.randomUUID();
  await append({ command: "first", assignmentId });
  const [{ at }] = (await page()).items;
  await expect.poll(() => Date.now()).toBeGreaterThan(Date.parse(at));
  await append({ command: "second" });
  const later = (await page()).items[0].at;

  expect(await commands(`assignmentId=${assignmentId}`)).toEqual(["first"]);
  expect(await commands(`from=${later}`)).toEqual(["second"]);
  expect(await commands(`from=${at}&to=${later}`)).toEqual(["first"]);
  expect(await commands("to=2001-01-01T00:00:00%2B05:30")).toEqual([]);
  for (const time of ["yesterday", "2030-01-01T09:00", "0000-01-01T00:00:00Z"]) {
    const { status, body } = await assistant.get(`${path}?from=${time}`);
    expect([status, body.error.message]).toEqual([400, expect.stringContaining("start time")]);
  }
});

test("a review is kept beside the chain, is itself audited, and can be taken back", async () => {
  const { assistant, path, page, commands, decide } = await course();
  for (const command of ["1", "2", "3"]) await decide(command, "run");
  const review = (seqs, reviewed) => assistant.put(`${path}/reviews`, { seqs, reviewed });
  await review([2, 1, 2], true);
  await review([1], true);
  expect((await review([3, 99], true)).body.error.message).toMatch("no row 99");
  expect(await commands("reviewed=false")).toEqual(["3"]);

  await review([2], false);
  expect((await page("reviewed=true")).items).toMatchObject([
    { command: "1", reviewedBy: assistant.user.login },
  ]);
  expect((await page("kind=staff")).items.map(({ reason }) => reason)).toEqual([
    "Marked row 2 as not reviewed.",
    "Marked rows 1-2 as reviewed.",
  ]);
  expect((await assistant.get(`${path}/verification`)).body).toMatchObject({ rows: 5, faults: [] });
});

test("an export holds every row that matches, and no cell of its CSV is a formula", async () => {
  const { assistant, path, append, page, decide } = await course();
  const awkward = 'echo "a,b"\né';
  for (const command of ["=1+1", awkward]) await decide(command, "refuse");
  for (let n = 0; n < 500; n++) await append({ command: `echo ${n}`, decision: "run" });

  const csv = await assistant.get(`${path}/export?decision=refuse`);
  expect(csv.headers.get("Content-Disposition")).toMatch('attachment; filename="audit.csv"');
  const [header, ...rows] = (await readSheet(csv.body)).rows.map(({ cells }) => cells);
  expect(rows.map((cells) => cells[header.indexOf("command")])).toEqual([awkward, "'=1+1"]);

  const headers = { Authorization: `Bearer ${assistant.token}` };
  const reply = await fetch(`${lab.url}/api/v1${path}/export?format=jsonl`, { headers });
  const lines = (await reply.text()).trimEnd().split("\n");
  expect(lines).toHaveLength(502);
  expect(lines.map((line) => JSON.parse(line))).toEqual((await page("limit=1000")).items);
  expect((await page("kind=staff&rule=audit-exported")).items).toHaveLength(2);
});
