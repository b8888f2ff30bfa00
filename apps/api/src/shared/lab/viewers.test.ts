import { issueToken, removeMember, revokeTokensOf, setMember } from "@shellyard/db";
import { TERMINAL_CLOSED } from "@shellyard/protocol";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client } from "../../testing/client.ts";
import { startTestLab, type TestLab } from "../../testing/lab.ts";

let lab: TestLab;
beforeAll(async () => {
  lab = await startTestLab();
});
afterAll(() => lab.close());

async function connect(caller, sessionId) {
  const stream = await caller.follow(`/sessions/${sessionId}/events`);
  const terminal = await caller.attach(`/sessions/${sessionId}/terminal`);
  await expect.poll(() => terminal.output).toBe("$ ");
  return { stream, terminal, ended: stream.ended.then(() => terminal.closed) };
}

describe.concurrent("open connections end", () => {
  test("on logout, and those of the user's other logins do not", async ({ expect }) => {
    const { student, sessionId } = await lab.addStudentAtWork();
    const elsewhere = Client.bearing(lab.url, await issueToken(lab.db, student.user.id, 600));
    const here = await connect(student, sessionId);
    const there = await connect(elsewhere, sessionId);

    await student.post("/auth/logout");
    expect(await here.ended).toBe(TERMINAL_CLOSED.forbidden);
    there.terminal.socket.send(Buffer.from("ls"));
    await expect.poll(() => there.terminal.output).toBe("$ ls");
  });

  test("when another process revokes the token", async ({ expect }) => {
    const { student, sessionId } = await lab.addStudentAtWork();
    const { ended } = await connect(student, sessionId);
    await revokeTokensOf(lab.db, student.user.id);
    expect(await ended).toBe(TERMINAL_CLOSED.forbidden);
  });

  test("when the token expires", async ({ expect }) => {
    const { student, sessionId } = await lab.addStudentAtWork();
    const { ended } = await connect(student, sessionId);
    await lab.db.execute(
      `update tokens set expires_at = now() where user_id = '${student.user.id}'`,
    );
    expect(await ended).toBe(TERMINAL_CLOSED.forbidden);
    expect((await student.get("/me")).status).toBe(401);
  });

  test("when the student is removed from the course", async ({ expect }) => {
    const { student, courseId, sessionId } = await lab.addStudentAtWork();
    const { ended } = await connect(student, sessionId);
    await removeMember(lab.db, courseId, student.user.id);
    expect(await ended).toBe(TERMINAL_CLOSED.forbidden);
  });

  test("when an assistant who follows a student stops being staff", async ({ expect }) => {
    const { courseId, sessionId } = await lab.addStudentAtWork();
    const assistant = await lab.addPerson({ courseId, role: "assistant" });
    const stream = await assistant.follow(`/sessions/${sessionId}/events`);
    await expect.poll(() => stream.messages).toHaveLength(3);
    await setMember(lab.db, courseId, assistant.user.id, "student");
    await stream.ended;
  });
});

test("a user may have 100 connections, and another as soon as one closes", async () => {
  const { student, sessionId } = await lab.addStudentAtWork();
  const path = `/sessions/${sessionId}/events`;
  const streams = await Promise.all(Array.from({ length: 105 }, () => student.follow(path)));
  const open = streams.filter((stream) => stream.status === 200);
  expect(open).toHaveLength(100);
  await expect(student.attach(`/sessions/${sessionId}/terminal`)).rejects.toEqual({ status: 429 });

  open[0].close();
  await expect.poll(async () => (await student.follow(path)).status).toBe(200);
});
