import { findSession } from "@shellyard/db";
import { LIMITS, TERMINAL_CLOSED } from "@shellyard/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function attach(before = async (_sessionId) => {}) {
  const { student, sessionId } = await lab.addStudentAtWork();
  await before(sessionId);
  const terminal = await student.attach(`/sessions/${sessionId}/terminal`);
  const heard = (type) => lab.worker.heard(sessionId, type);
  return {
    sessionId,
    terminal,
    heard,
    type: (text) => terminal.socket.send(Buffer.from(text)),
    control: (frame) => terminal.socket.send(JSON.stringify(frame)),
    shows: (text) => expect.poll(() => terminal.output).toBe(text),
    acked: () => heard("ack").reduce((sum, ack) => sum + ack.bytes, 0),
    queues: () =>
      expect.poll(() => findSession(lab.db, sessionId)).toMatchObject({ state: "queued" }),
  };
}

test("bytes pass both ways with no control frames, and leaving detaches", async () => {
  const { terminal, type, shows, heard } = await attach();
  type("é\x10\x03");
  await shows("$ é\x10\x03");
  terminal.socket.close();
  await expect.poll(() => heard("detach")).toHaveLength(1);
});

test("attaching wakes the session, and what is typed meanwhile is kept", async () => {
  const { type, control, shows, heard, queues } = await attach((id) =>
    lab.worker.release(id, "suspended"),
  );
  control({ type: "resize", cols: 100, rows: 30 });
  type("l");
  type("s");
  await queues();
  await lab.worker.serveQueue();
  await shows("$ ls");
  expect(heard("resize")).toMatchObject([{ cols: 100, rows: 30 }]);
});

test("someone who returns during the clean-up of an idle sandbox gets a new one", async () => {
  const { sessionId, type, shows, queues } = await attach((id) => lab.worker.closing.add(id));
  type("ls");
  await lab.worker.release(sessionId, "suspended");
  await queues();
  await lab.worker.serveQueue();
  await shows("$ ls");
});

test("a sandbox that cannot start is not tried over and over", async () => {
  const { sessionId, terminal } = await attach((id) => lab.worker.release(id, "suspended"));
  await lab.worker.release(sessionId, "suspended", "The image is missing.");
  expect(await terminal.closed).toBe(TERMINAL_CLOSED.suspended);
});

test("the socket stays open as the session moves to a new sandbox, at the same size", async () => {
  const { sessionId, type, control, shows, heard } = await attach();
  control({ type: "resize", cols: 90, rows: 20 });
  await shows("$ ");
  await lab.worker.release(sessionId, "queued");
  await lab.worker.serveQueue();
  await shows("$ $ ");
  type("pwd");
  await shows("$ $ pwd");
  expect(heard("resize").at(-1)).toMatchObject({
    cols: 90,
    viewerId: heard("attach").at(-1).viewerId,
  });
});

test("after lost output the screen is drawn again, never shown with a hole", async () => {
  const { sessionId, shows } = await attach();
  await shows("$ ");
  lab.worker.print(sessionId, "one", { lost: true });
  lab.worker.print(sessionId, "two");
  await shows("$ $ ");
});

test.each(["suspended", "ended"])("a session that is %s closes with its code", async (state) => {
  const { sessionId, terminal, shows } = await attach();
  await shows("$ ");
  await lab.worker.release(sessionId, state);
  expect(await terminal.closed).toBe(TERMINAL_CLOSED[state]);
});

test("a session that had already ended gives its code too", async () => {
  const { terminal } = await attach((id) => lab.worker.release(id, "ended"));
  expect(await terminal.closed).toBe(TERMINAL_CLOSED.ended);
});

test("output is acked as it is sent, until the client starts to ack for itself", async () => {
  const { sessionId, type, control, shows, acked } = await attach();
  const flood = "y".repeat(50_000);
  await shows("$ ");
  lab.worker.print(sessionId, flood);
  await expect.poll(acked).toBe(50_002);

  control({ type: "ack", bytes: 50_002 });
  type("a");
  await shows(`$ ${flood}a`);
  lab.worker.print(sessionId, flood);
  type("b");
  await shows(`$ ${flood}a${flood}b`);
  expect(acked()).toBe(50_002);

  control({ type: "ack", bytes: 10_000_000 });
  await expect.poll(acked).toBe(100_004);
});

test("a bad control frame gets an error, and is never typed", async () => {
  const { terminal, type, control, shows } = await attach();
  terminal.socket.send("rm -r *\n");
  control({ type: "resize", cols: 1e9, rows: 1 });
  type("ls");
  await shows("$ ls");
  expect(terminal.controls).toMatchObject([{ type: "error" }, { type: "error" }]);
});

test("a large paste arrives whole, and a frame past the limit closes the socket", async () => {
  const { terminal, type } = await attach();
  const paste = "p".repeat(200_000);
  for (let part = 0; part < 3; part++) type(paste);
  await expect.poll(() => terminal.output.length).toBe(600_002);
  type("p".repeat(LIMITS.terminalFrameBytes + 1));
  expect(await terminal.closed).toBe(1009);
});

test("a plain request for a terminal is told what is missing", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const { status, body } = await student.get(`/sessions/${sessionId}/terminal`);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining("Upgrade header")]);
});
