import { openTurns } from "@shellyard/db";
import { LabError, LIMITS } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function atWork() {
  const { student, courseId, sessionId } = await lab.addStudentAtWork();
  return {
    student,
    courseId,
    sessionId,
    post: (path, body) => student.post(`/sessions/${sessionId}/${path}`, body),
    logged: async (type) => {
      const { items } = (await student.get(`/sessions/${sessionId}/events`)).body;
      return items.filter((event) => event.type === type).map((event) => event.data);
    },
  };
}

test("a message becomes a turn that the worker is told of, and cancelling ends it", async () => {
  const jobs = [];
  onTestFinished(lab.bus.jobs.consume("stand-in", async (job) => void jobs.push(job)));
  const { post, logged, sessionId } = await atWork();
  const { turnId } = (await post("messages", { text: " Où suis-je ?\n", mode: "hints" })).body;
  const turn = { id: turnId, text: " Où suis-je ?\n", mode: "hints" };
  expect(await openTurns(lab.db, sessionId)).toMatchObject([turn]);
  await expect.poll(() => jobs).toContainEqual({ kind: "attend", sessionId });

  await post("cancel");
  expect(await logged("turn.ended")).toEqual([{ turnId, outcome: "cancelled" }]);
});

test("a message wakes a suspended session", async () => {
  const { student, post, sessionId } = await atWork();
  await lab.worker.release(sessionId, "suspended");
  await post("messages", { text: "ls" });
  expect((await student.get(`/sessions/${sessionId}`)).body.state).toBe("queued");
  expect(await openTurns(lab.db, sessionId)).toMatchObject([{ mode: "do" }]);
});

test.each([
  [" \n", "The text must not be blank."],
  ["a\0b", "The text must not hold NUL or broken Unicode."],
  ["a".repeat(LIMITS.messageChars + 1), "The text must be at most 8000 characters."],
])("a bad message is refused with its cause (%#)", async (text, message) => {
  const { post } = await atWork();
  expect((await post("messages", { text })).body).toEqual({ error: { code: "invalid", message } });
});

test("a paused tutor takes no messages", async () => {
  const { post, logged, courseId } = await atWork();
  const instructor = await lab.addPerson({ courseId, role: "instructor" });
  await instructor.send("PATCH", `/courses/${courseId}`, { tutorPaused: true });
  const { status, body } = await post("messages", { text: "ls" });
  expect([status, body.error.message]).toEqual([409, expect.stringContaining("paused")]);
  expect(await logged("student.message")).toEqual([]);
});

test("a message does not answer an approval, and the student is told what does", async () => {
  const { post, logged, sessionId } = await atWork();
  await post("messages", { text: "tidy up" });
  const { approvalId } = await lab.worker.askApproval(sessionId);
  await post("messages", { text: "yes" });
  expect(await logged("approval.answered")).toEqual([]);
  await post(`approvals/${approvalId}`, { approve: true });
  await post("messages", { text: "thanks" });
  expect(await logged("session.notice")).toEqual([
    { kind: "approval-waiting", text: expect.stringContaining("Approve or Decline") },
  ]);
});

test("a double click answers once, and the contrary answer is refused", async () => {
  const { post, logged, sessionId } = await atWork();
  const { approvalId } = await lab.worker.askApproval(sessionId);
  const answer = (approve) => post(`approvals/${approvalId}`, { approve });
  const clicks = await Promise.all([answer(true), answer(true)]);
  expect(clicks.map((click) => click.status)).toEqual([200, 200]);
  const { status, body } = await answer(false);
  expect([status, body.error.message]).toEqual([409, expect.stringContaining("already approved")]);
  expect(await logged("approval.answered")).toEqual([{ approvalId, approve: true }]);
});

test("an approval that has expired counts as no, and says so", async () => {
  const { post, logged, sessionId } = await atWork();
  const { approvalId } = await lab.worker.askApproval(sessionId, { seconds: -1 });
  const { status, body } = await post(`approvals/${approvalId}`, { approve: true });
  expect([status, body.error.message]).toEqual([409, expect.stringContaining("expired")]);
  expect(await logged("approval.answered")).toMatchObject([{ approve: false, lapsed: "expired" }]);
});

test("only `true` approves, and only in the approval's own session", async () => {
  const [mine, theirs] = [await atWork(), await atWork()];
  const path = `approvals/${(await lab.worker.askApproval(theirs.sessionId)).approvalId}`;
  expect((await mine.post(path, { approve: true })).status).toBe(404);
  for (const body of [undefined, {}, { approve: "false" }, { approve: 1 }]) {
    expect((await theirs.post(path, body)).status).toBe(400);
  }
  expect(await theirs.logged("approval.answered")).toEqual([]);
});

test.each([undefined, "application/json", "application/x-www-form-urlencoded"])(
  "undo and cancel work with no body and the content type %s",
  async (type) => {
    const { student, sessionId } = await atWork();
    for (const action of ["cancel", "undo"]) {
      const headers = type ? { "Content-Type": type } : {};
      const reply = await student.send(
        "POST",
        `/sessions/${sessionId}/${action}`,
        undefined,
        headers,
      );
      expect(reply.status).toBe(200);
    }
    expect(lab.worker.calls.at(-1)).toEqual({ sessionId, name: "undo", input: { force: false } });
  },
);

test("an undo that would overwrite later work passes the warning on, until it is forced", async () => {
  const { post } = await atWork();
  lab.worker.answer = async ({ input }) => {
    if (!input.force) throw new LabError("undo_conflict", "You changed a since.");
    return { command: "touch a", paths: ["a"] };
  };
  const error = { code: "undo_conflict", message: "You changed a since." };
  expect(await post("undo")).toMatchObject({ status: 409, body: { error } });
  expect((await post("undo", { force: true })).body).toEqual({ command: "touch a", paths: ["a"] });
});
