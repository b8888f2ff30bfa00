import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const run = promisify(execFile);

// Only the script's locking is under test. A second real engine could upset a developer's first.
const DOCKERD = `#!/bin/sh
trap 'echo stopped >>"$RECORD"; exit' TERM
echo "$@" >"$RECORD.flags"
echo started >>"$RECORD"
[ -z "$FAIL" ] || exit 1
while :; do sleep 0.05; done`;

async function machine() {
  const { path, remove } = await mkdtempDisposable(join(tmpdir(), "shellyard-engine-"));
  onTestFinished(remove);
  const record = join(path, "record");
  await writeFile(join(path, "dockerd"), DOCKERD, { mode: 0o755 });
  for (const name of ["engine.lock", "users.lock", "record"]) await writeFile(join(path, name), "");
  const { uid, gid } = userInfo();
  const args = [join(import.meta.dirname, "engine.sh"), path, join(path, "run"), uid, gid];
  const env = { PATH: `${path}:${process.env.PATH}`, RECORD: record };
  return {
    startEngine: (extra = {}) => run("bash", args, { env: { ...env, ...extra } }),
    engineGone: () => run("flock", [join(path, "engine.lock"), "true"]),
    record: () => readFile(record, "utf8"),
    flags: () => readFile(`${record}.flags`, "utf8"),
    async user() {
      const hold = [
        "--shared",
        "--no-fork",
        join(path, "users.lock"),
        "sh",
        "-c",
        "echo; exec cat",
      ];
      const user = spawn("flock", hold);
      onTestFinished(() => void user.kill());
      await once(user.stdout, "data");
      return user;
    },
  };
}

test("one engine serves every user, and stops when the last is gone, even by kill -9", async () => {
  const { user, startEngine, engineGone, record, flags } = await machine();
  const [first, second] = [await user(), await user()];
  await Promise.all([startEngine(), startEngine()]);
  await expect.poll(record).toBe("started\n");
  expect(await flags()).toContain("--bridge=none --iptables=false --ip6tables=false");

  first.kill();
  await once(first, "exit");
  await startEngine();
  expect(await record()).toBe("started\n");

  second.kill("SIGKILL");
  await engineGone();
  expect(await record()).toBe("started\nstopped\n");
});

test("an engine that failed can be started again by a user who is still there", async () => {
  const { user, startEngine, engineGone, record } = await machine();
  const holder = await user();
  await startEngine({ FAIL: "yes" });
  await engineGone();
  await startEngine();
  await expect.poll(record).toBe("started\nstarted\n");
  holder.kill();
  await engineGone();
});
