import { currentSnapshot, findSession, findWorker } from "@shellyard/db";
import { WORKSPACE } from "@shellyard/protocol";
import { expect, onTestFinished, test } from "vitest";
import { startStack } from "./stack/stack.ts";

async function lab(env) {
  const stack = await startStack({ env: { SHELLYARD_POOL_SIZE: "0", ...env } });
  onTestFinished(stack.stop);
  return stack;
}

test("an idle sandbox is saved and removed, and comes back with its files and directory", async () => {
  const stack = await lab({ SHELLYARD_IDLE_SECONDS: "4" });
  const session = await (await stack.person()).session();
  await (await session.terminal()).run("mkdir d && cd d && echo kept > a");
  await session.reaches("suspended");
  await expect.poll(stack.containers).toEqual([]);

  const again = await session.person.session();
  expect(await again.view()).toMatchObject({ id: session.id, cwd: `${WORKSPACE}/d` });
  expect(await again.read("d/a")).toBe("kept\n");
  expect(await stack.containers()).toHaveLength(1);
});

test("a sandbox that cannot start says why, and the corrected lab works", async () => {
  const stack = await lab({ SHELLYARD_RUNTIME: "no-such-runtime" });
  const session = await (await stack.person()).askForSession();
  const { reason } = await session.event("session.state", ({ state }) => state === "suspended");
  expect(reason).toMatch(/could not start.*no-such-runtime/s);
  await stack.worker.stop();
  stack.start("worker", { SHELLYARD_RUNTIME: "" });
  expect((await (await session.person.session()).view()).state).toBe("ready");
});

test("a worker killed in mid-command takes its sandbox back, and the command is not run again but can be undone", async () => {
  const stack = await lab();
  const session = await (await stack.person()).session();
  const terminal = await session.terminal();
  await terminal.run("X=7");
  stack.model.script({ command: "echo once >> log; sleep 20" });
  const turn = await session.say("Take your time.");
  await expect.poll(() => session.read("log")).toBe("once\n");

  await stack.worker.stop("SIGKILL");
  // Postgres also fails once, just as the sandbox is announced. That must not cost the sandbox.
  await stack.db.execute("create sequence announcements");
  await stack.db.execute(`
    alter table events add constraint fails_once
    check (case when type = 'session.state' then nextval('announcements') > 1 else true end)
    not valid`);
  stack.start("worker");
  expect(await turn.ended()).toBe("interrupted");
  expect(await session.event("command.finished", (c) => c.actor === "tutor")).toMatchObject({
    exitCode: null,
  });
  const returns = async () =>
    (await session.all("session.state")).filter((s) => s.state === "ready");
  await expect.poll(returns).toHaveLength(2);
  expect((await (await session.terminal()).run("echo $X $(cat log)")).output.trim()).toBe("7 once");
  expect((await session.post("undo")).paths).toEqual(["log"]);
  expect(await session.read("log")).toBeUndefined();
});

test("a restarted worker saves a sandbox before it calls it ready", async () => {
  const stack = await lab();
  const session = await (await stack.person()).session();
  const terminal = await session.terminal();
  terminal.type("echo kept > a; echo written-$?; sleep 100\r");
  await terminal.shows(/written-0/);
  await stack.worker.stop("SIGKILL");
  stack.start("worker");
  const readies = async () =>
    (await session.all("session.state")).filter((s) => s.state === "ready");
  await expect.poll(readies).toHaveLength(2);
  const { workspaceId } = await findSession(stack.db, session.id);
  expect(await currentSnapshot(stack.db, workspaceId)).toMatchObject({ manifest: [{ path: "a" }] });
});

test("a worker that is stopped saves the files and leaves no container", async () => {
  const stack = await lab({ SHELLYARD_POOL_SIZE: "2" });
  const session = await (await stack.person()).session();
  const terminal = await session.terminal();
  terminal.type("echo kept > a; echo saved-$?; sleep 100\r");
  await terminal.shows(/saved-0/);
  expect(await stack.worker.stop()).toBe(0);
  expect(await stack.containers()).toEqual([]);
  stack.start("worker");
  expect(await session.read("a")).toBe("kept\n");
});

test("a frozen worker whose name another has taken stops when it wakes", async () => {
  const stack = await lab();
  const session = await (await stack.person()).session();
  await session.write("work.txt", "kept");
  const { life } = await findWorker(stack.db, "first");
  stack.worker.process.kill("SIGSTOP");
  stack.start("worker");
  await expect.poll(async () => (await findWorker(stack.db, "first")).life).not.toBe(life);
  stack.worker.process.kill("SIGCONT");
  await expect.poll(() => stack.worker.process.exitCode).toBe(1);
  // The new worker may still be taking the sandbox over.
  await expect.poll(() => session.read("work.txt")).toBe("kept");
});

test("every terminal outlasts a killed worker, and comes back in its directory after a restart", async () => {
  const stack = await lab();
  const session = await (await stack.person()).session();
  const first = await session.terminal();
  expect(await session.post("terminals")).toMatchObject({ number: 2 });
  expect(await (await session.terminal(/\$/, 2)).run("X=7; cd /tmp")).toMatchObject({
    terminal: 2,
  });
  await expect.poll(async () => (await session.view()).cwd).toBe("/tmp");
  await first.run("true");
  await expect.poll(async () => (await session.view()).cwd).toBe(WORKSPACE);

  await stack.worker.stop("SIGKILL");
  const next = stack.start("worker");
  const second = await session.terminal(/X=7/, 2);
  expect((await second.run("echo $X")).output.trim()).toBe("7");
  first.type("echo one$X; sleep 501\r");
  await first.shows(/one\r/);
  second.type("echo two$X; sleep 502\r");
  await second.shows(/two7/);

  await next.stop();
  stack.start("worker");
  const cutShort = (await session.all("command.finished")).filter((each) => each.cutShort);
  expect(cutShort.map(({ terminal }) => terminal)).toEqual([undefined, 2]);
  expect(await (await session.terminal(/\$/, 2)).run("pwd")).toMatchObject({ cwd: "/tmp" });
});
