import { randomBytes } from "node:crypto";
import { findSession } from "@shellyard/db";
import { LIMITS, WORKSPACE } from "@shellyard/protocol";
import { afterAll, describe, expect, test } from "vitest";
import { startStack } from "./stack/stack.ts";

const stack = await startStack();
afterAll(stack.stop);

const newSession = async (login) => (await stack.person("student", login)).session();

describe("the terminal", () => {
  test("each command is in the history with its directory and exit code", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    expect((await terminal.run("echo naïve ✓")).output.trim()).toBe("naïve ✓");
    await terminal.run("cd /tmp");
    await terminal.run("ls missing");
    expect((await session.person.call("GET", "/history")).items).toMatchObject([
      { actor: "student", command: "ls missing", cwd: "/tmp", exitCode: 2 },
      { command: "cd /tmp", cwd: WORKSPACE, exitCode: 0 },
      { command: "echo naïve ✓" },
    ]);
  });

  test("a new connection finds the same shell, screen and size", async () => {
    const session = await newSession();
    const first = await session.terminal();
    first.socket.send(JSON.stringify({ type: "resize", cols: 101, rows: 33 }));
    await first.run("X=7; echo before-$X");
    first.socket.close();
    const second = await session.terminal();
    expect(second.output).toContain("before-7");
    expect((await second.run("echo $X $(stty size)")).output.trim()).toBe("7 33 101");
  });

  test("a viewer that stops reading holds nothing back, and catches up", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    terminal.socket.send(JSON.stringify({ type: "ack", bytes: 0 }));
    await terminal.run("seq 250000; echo the-$((1+1))nd");
    expect(terminal.output).not.toContain("the-2nd");
    terminal.socket.send(
      JSON.stringify({ type: "ack", bytes: Buffer.byteLength(terminal.output) }),
    );
    await terminal.shows(/the-2nd/);
  });
});

test("a sandbox goes with its session, and the next student gets another", async () => {
  const containerOf = async ({ id }) => (await findSession(stack.db, id)).containerId;
  const first = await newSession();
  const used = await containerOf(first);
  await (await first.terminal()).run("touch mine /tmp/mine");
  await first.person.call("DELETE", first.path);

  const second = await newSession();
  expect(await containerOf(second)).not.toBe(used);
  expect((await (await second.terminal()).run("find . /tmp -name mine")).output.trim()).toBe("");
  await expect.poll(async () => (await stack.containers()).map(({ Id }) => Id)).not.toContain(used);
});

describe("files", () => {
  test("logins that look alike get workspaces of their own", async () => {
    const logins = ["a.b@example.edu", "a_b@example.edu", "a+b@example.edu"];
    const sessions = await Promise.all(logins.map((login) => newSession(login)));
    await sessions[0].write("mine.txt", "mine");
    const found = await Promise.all(sessions.map((session) => session.read("mine.txt")));
    expect(found).toEqual(["mine", undefined, undefined]);
  });

  test("the largest upload comes back whole in the next session", async () => {
    const session = await newSession();
    const bytes = randomBytes(LIMITS.fileBytes);
    await session.write("deep/er/data.bin", bytes);
    await session.person.call("DELETE", session.path);
    const next = await session.person.session();
    const reply = await next.person.request("GET", `${next.path}/files/deep/er/data.bin`);
    expect(next.id).not.toBe(session.id);
    expect(bytes.equals(await reply.bytes())).toBe(true);
  });

  test("a link does not lead a download out of the workspace", async () => {
    const session = await newSession();
    await (await session.terminal()).run("ln -s /etc out");
    await expect(session.read("out/passwd")).rejects.toThrow("403");
  });
});

describe("a student in trouble", () => {
  test.each([
    ["processes", "bomb() { bomb | bomb & }; bomb"],
    ["memory", "python3 -c 'bytearray(b\"x\") * 2**32'"],
    ["disk", "cat /dev/zero > huge"],
  ])("who runs out of %s is told, hurts nobody else, and can reset", async (kind, command) => {
    const [session, neighbour] = await Promise.all([newSession(), newSession()]);
    await session.write("work.txt", "kept");
    (await session.terminal()).type(`${command}\r`);
    expect(await session.event("session.notice", (notice) => notice.kind === kind)).toMatchObject({
      offerReset: true,
    });
    expect((await (await neighbour.terminal()).run("echo fine")).exitCode).toBe(0);

    await session.post("reset");
    expect(await session.read("work.txt")).toBe("kept");
    expect((await (await session.terminal()).run("ls")).exitCode).toBe(0);
  });

  test("is told what a reset loses, keeps real data, and finds what was running in the history", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    await terminal.run("seq 3 > results.csv; truncate -s 1G a.img b.img; touch /tmp/draft");
    await session.event("session.notice", ({ text }) => /b\.img/.test(text));
    const unsaved = await session.person.call("GET", `/sessions/${session.id}/unsaved`);
    expect(unsaved.paths).toEqual(["a.img", "b.img", "/tmp/draft"]);
    terminal.type("echo began-$?; sleep 400\r");
    await terminal.shows(/began-0/);

    await session.post("reset");
    expect(await session.read("results.csv")).toBe("1\n2\n3\n");
    await session.event("session.state", ({ reason }) => /reset.*except.*\/tmp/.test(reason));
    const { text } = await session.event("session.notice", ({ kind }) => kind === "not-kept");
    expect(text).toContain("a.img, b.img, and /tmp/draft");
    expect((await session.person.call("GET", "/history")).items).toMatchObject([
      {
        command: "echo began-$?; sleep 400",
        exitCode: null,
        cutShort: true,
        output: expect.stringContaining("began-0"),
      },
      { exitCode: 0, cutShort: false },
    ]);
  });

  test("can start over with an empty workspace", async () => {
    const session = await newSession();
    await session.write("work.txt", "gone");
    await session.post("reset", { keepFiles: false });
    expect(await session.read("work.txt")).toBeUndefined();
  });

  test("whose container is killed gets another, on the same connection", async () => {
    const session = await newSession();
    const terminal = await session.terminal();
    await session.write("work.txt", "kept");
    await stack.docker.getContainer((await findSession(stack.db, session.id)).containerId).kill();
    await session.event("session.state", ({ reason }) => /unexpectedly/.test(reason));
    await session.reaches("ready");
    expect((await terminal.run("cat work.txt")).output.trim()).toBe("kept");
  });
});

test("the sysadmin profile gives a live session the other kind of sandbox, with its files", async () => {
  const session = await newSession();
  await session.write("work.txt", "kept");
  const instructor = await stack.person("instructor");
  // Every other session of the course would be replaced too.
  await stack.db.execute(
    `update sessions set stop_as = 'ended' where worker is not null and id <> '${session.id}'`,
  );
  await instructor.call("PUT", `/courses/${stack.courseId}/guardrails`, { profile: "sysadmin" });
  await session.event("session.state", ({ reason }) => /kind of sandbox/.test(reason));
  const { output } = await (await session.terminal()).run("whoami; cat work.txt");
  expect(output.split(/\s+/)).toEqual(expect.arrayContaining(["root", "kept"]));
});
