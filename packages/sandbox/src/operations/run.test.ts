import { WORKSPACE } from "@shellyard/protocol";
import { describe, expect, test } from "vitest";
import { processNames, sh, testLab } from "../fixture.ts";

const sandbox = await testLab()().take();

test("a command gives its exit code, both streams in order, and the directory that it ended in", async () => {
  const result = await sandbox.run({
    command: "mkdir -p 'a b'; cd 'a b'; echo é; echo 2 >&2; echo 3; exit 7",
  });
  expect(result).toMatchObject({
    exitCode: 7,
    output: "é\n2\n3\n",
    cwd: `${WORKSPACE}/a b`,
    timedOut: false,
    truncated: false,
  });
});

test("the streams can be kept apart, and opened by name", async () => {
  const command = "cat /dev/stdin >/dev/stdout; echo $WHO >/dev/stderr";
  const result = await sandbox.run({ command, stdin: "in", env: { WHO: "me" }, splitOutput: true });
  expect(result).toMatchObject({ exitCode: 0, output: "in", stderr: "me\n" });
});

test("a command has no terminal, and no input to wait for", async () => {
  const { output } = await sandbox.run({ command: "cat; tty; read x </dev/tty" });
  expect(output).toMatch(/^not a tty\n.*No such device/);
});

test("signals are at their defaults, and a death by one is reported as a shell would", async () => {
  expect(await sh(sandbox, "grep -E 'Sig(Blk|Ign)' /proc/self/status | tr -dc 1-9a-f")).toBe("");
  expect((await sandbox.run({ command: "kill -TERM $$" })).exitCode).toBe(143);
});

test("output is cut at the limit, between characters, and the command still finishes", async () => {
  const result = await sandbox.run({
    command: "printf 'é%.0s' {1..99999}; exit 3",
    maxOutputBytes: 5,
  });
  expect(result).toMatchObject({ output: "éé", truncated: true, exitCode: 3 });
});

test("`yes` ends before its time limit", async () => {
  expect(await sandbox.run({ command: "yes" })).toMatchObject({ truncated: true, timedOut: false });
});

describe("nothing outlives a command", () => {
  const escapes = `
    sleep 100 & setsid sleep 100 & (nohup sleep 100 &>/dev/null &)
    (trap '' TERM HUP; env -i setsid sh -c 'sleep 100 & exit' &)
    sleep 100 & kill -STOP $!`;

  test("that ends by itself", async () => {
    expect(await sandbox.run({ command: escapes })).toMatchObject({
      exitCode: 0,
      stoppedBackground: true,
    });
    expect(await processNames(sandbox)).toEqual(["bash"]);
  });

  test("that runs out of time, even if it attacks its keeper", async () => {
    const command = `${escapes}; kill -KILL $PPID; kill -STOP $$`;
    expect(await sandbox.run({ command, timeoutMs: 300 })).toMatchObject({
      exitCode: 124,
      timedOut: true,
    });
    expect(await processNames(sandbox)).toEqual(["bash"]);
  });

  test("that keeps changing its process id", async () => {
    await sandbox.run({ command: "perl -e 'while (1) { exit if fork }'" });
    expect(await processNames(sandbox)).toEqual(["bash"]);
  });

  test("that is cancelled", async () => {
    const cancel = new AbortController();
    const running = sandbox.run({
      command: "echo begun; setsid sleep 100 & wait",
      signal: cancel.signal,
    });
    await expect.poll(() => processNames(sandbox)).toContain("sleep");
    cancel.abort();
    expect(await running).toMatchObject({ exitCode: 130, cancelled: true, output: "begun\n" });
    expect(await processNames(sandbox)).toEqual(["bash"]);
  });

  test("that asks to keep its jobs while a path is blocked", async () => {
    await sandbox.run({ command: "sleep 100 &", keepBackground: true, blocked: ["private"] });
    expect(await processNames(sandbox)).toEqual(["bash"]);
  });
});

test("a kept job goes on, and can still write to its output", async () => {
  const command = "(until [ -e go ]; do sleep 0.02; done; seq 100000 && touch went) &";
  expect(await sandbox.run({ command, keepBackground: true })).toMatchObject({
    stoppedBackground: false,
  });
  await sh(sandbox, "touch go");
  await expect.poll(() => sandbox.files.lstat("went")).toBeDefined();
});

test("a command that was cancelled beforehand never starts", async () => {
  const result = await sandbox.run({ command: "touch never", signal: AbortSignal.abort() });
  expect(result.cancelled).toBe(true);
  expect(await sandbox.files.lstat("never")).toBeUndefined();
});

test.each([
  [{ cwd: "missing" }, "not-found", "missing does not exist"],
  [{ cwd: "/run/private" }, "denied", "permissions"],
  [{ command: "echo \0" }, "invalid", "NUL"],
  [{ command: "#".repeat(2 ** 20 + 1) }, "invalid", "size of a command"],
  [{ timeoutMs: Number.NaN }, "invalid", "time limit"],
  [{ env: { "A=B": "" } }, "invalid", "no name for a variable"],
])("a bad request is refused with its cause (%#)", async (request, code, words) => {
  await expect(sandbox.run({ command: "true", ...request })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(words),
  });
});

test("the student's code cannot read a check's text, variables or files, or outstay its turn", async () => {
  const spy = `id -un; env; cat /proc/*/cmdline /proc/*/environ /run/private/*; timeout 2 cat /proc/*/fd/3; sleep 100 &`;
  await sandbox.files.write("spy.sh", Buffer.from(spy));
  const command = `echo secret-file >/run/private/answer # secret-text
    as-student bash spy.sh 2>/dev/null; pgrep sleep || echo alone`;
  const { output } = await sandbox.run({
    command,
    user: "root",
    env: { ANSWER: "secret-variable" },
  });
  expect(output).toMatch(/^student\n.*supervisor.*alone\n$/s);
  expect(output).not.toContain("secret-");
});

test("the student can neither signal the supervisor, nor look into it, nor speak for it", async () => {
  const { output } = await sandbox.run({
    command: "kill -KILL 1; echo x >/proc/1/fd/1; cat /proc/1/mem /proc/1/environ",
  });
  expect(output.match(/not permitted|Permission denied/g)).toHaveLength(4);
});

test("the image has a learner's tools and their manuals", async () => {
  const tools = "less nano vim tree file jq git tar zip unzip xz python3 make awk ps bc column";
  await sh(sandbox, `for tool in ${tools}; do type $tool; man -w $tool; done`);
  expect(await sh(sandbox, "man ls")).toContain("list directory contents");
});
