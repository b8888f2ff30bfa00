import { expect, test } from "vitest";
import { AS_ROOT, enter, processNames, sh, testLab } from "../fixture.ts";

const MIB = 2 ** 20;
const host = testLab()({
  limits: {
    memoryBytes: 96 * MIB,
    processes: 40,
    cpus: 0.5,
    workspaceBytes: 4 * MIB,
    workspaceFiles: 200,
    systemBytes: 8 * MIB,
  },
});

async function watched(environment?) {
  const sandbox = await host.take(environment);
  const told = [];
  sandbox.on("trouble", ({ kind, message }) => told.push(`${kind}: ${message}`));
  return { sandbox, told: () => told.join("\n") };
}

test.concurrent("a fork bomb is explained, the work can still be saved, and a reset ends it", async ({
  expect,
}) => {
  const { sandbox, told } = await watched();
  await enter(sandbox, "echo work >file; perl -e 'fork or sleep 0 until $n++ > 9; sleep 100' &");
  await expect.poll(told).toMatch(/^processes: .*limit of 40/);
  expect((await sandbox.snapshot()).manifest).toMatchObject([{ path: "file" }]);
  await sandbox.stopProcesses();
  expect((await enter(sandbox, "cat file")).output).toBe("work\n");
  expect(await processNames(sandbox)).toEqual(["bash"]);
});

test.concurrent("a command that cannot start for lack of processes says so", async ({ expect }) => {
  const { sandbox } = await watched();
  await enter(
    sandbox,
    "perl -e 'while (1) { $pid = fork; last if defined $pid && !$pid; select $a,$a,$a,0.005 } sleep 100' &",
  );
  await expect
    .poll(() => sandbox.run({ command: "true", blocked: ["x"] }).catch((error) => error.code))
    .toBe("exhausted");
  expect(await sandbox.files.list(".")).toEqual([]);
  await sandbox.destroy();
});

test.concurrent("a fork bomb in a command dies with that command", async ({ expect }) => {
  const { sandbox } = await watched();
  const result = await sandbox.run({ command: "perl -e 'fork while 1'", timeoutMs: 300 });
  expect(result.timedOut).toBe(true);
  expect(await processNames(sandbox)).toEqual(["bash"]);
});

test.concurrent("a memory hog is killed and explained, and the shell lives on", async ({
  expect,
}) => {
  const { sandbox, told } = await watched();
  expect((await enter(sandbox, "X=7; tail /dev/zero")).exitCode).toBe(137);
  await expect.poll(told).toMatch(/^memory: .*96 MiB/);
  expect((await enter(sandbox, "echo $X")).output).toBe("7\n");
});

test.concurrent.for(["cat /dev/zero >big", "touch {1..300}", "cat /dev/zero >/tmp/big"])(
  "a disk that `%s` fills is explained, and the shell still works",
  async (command, { expect }) => {
    const { sandbox, told } = await watched();
    expect((await enter(sandbox, command)).output).toContain("No space left");
    await expect.poll(told).toMatch(/^disk: .*4 MiB in up to 200 files/);
    expect((await enter(sandbox, "rm -f * /tmp/*; echo x >room")).exitCode).toBe(0);
  },
);

test.concurrent("a sysadmin who fills the system's disk is warned, and then loses the sandbox", async ({
  expect,
}) => {
  const { sandbox, told } = await watched(AS_ROOT);
  const closed = new Promise((resolve) => sandbox.once("closed", resolve));
  await sh(sandbox, "head -c 2M /dev/zero >/one; cat /dev/zero >/two || true");
  await expect.poll(told).toMatch(/^disk: .*past 8 MiB/);
  await expect
    .poll(async () => (await sandbox.run({ command: "cp /two /three" })).exitCode)
    .toBe(0);
  expect(await closed).toContain("grew far past");
});

test("a sysadmin manages users as root, but cannot mount or touch the supervisor", async () => {
  const sandbox = await host.take(AS_ROOT);
  expect(
    await sh(
      sandbox,
      "useradd -m -s /bin/bash ada; echo ada:pw | chpasswd; su - ada -c 'id -un; touch own'; ls -A /tmp",
    ),
  ).toBe("ada\n");
  expect((await enter(sandbox, "touch given; chown ada given; whoami")).output).toBe("root\n");
  const { output } = await sandbox.run({
    command:
      "kill -9 1; kill -INT 1; cat /proc/1/environ; echo x >/proc/1/fd/1; mount -t tmpfs x /mnt",
  });
  expect(output.match(/permission denied/gi)).toHaveLength(3);

  await enter(sandbox, "su - ada");
  expect((await enter(sandbox, "whoami")).output).toBe("ada\n");

  const { manifest, blobs } = await sandbox.snapshot();
  await sh(sandbox, "rm given");
  await sandbox.restore(manifest, blobs);
  expect(await sh(sandbox, "stat -c %U given")).toBe("ada\n");
  expect(Buffer.from(await sandbox.files.read("/etc/passwd")).toString()).toContain("ada");
  await expect(sandbox.files.read("/proc/self/mem")).rejects.toMatchObject({ code: "not-regular" });
  expect(sandbox.features.protectedPaths).toBe(false);
});
