import { WORKSPACE } from "@shellyard/protocol";
import { beforeEach, describe, expect, test } from "vitest";
import { docker, enter, processNames, sh, testLab } from "../fixture.ts";

const newHost = testLab();
let sandbox = await newHost().take();
await sh(
  sandbox,
  `mkdir -p course/private/deep tests docs
  echo SECRET | tee course/private/answers course/private/deep/more >course/key
  echo check >tests/test.py; echo notes >notes; echo text >docs/text
  chmod 2750 course; chmod 4711 tests/test.py
  ln course/private/answers old-link; ln tests/test.py old-test-link; ln -s course/private door`,
);
const start = await sandbox.snapshot();
const guards = { blocked: ["course/private", `${WORKSPACE}/course/key`], readOnly: ["tests"] };
const guarded = () =>
  sh(
    sandbox,
    "stat -c '%U:%G %a' . course; find course/{private,key} tests -printf '%p %u:%g %m %n %T@\n' -type f -exec cat {} +",
  );

beforeEach(() => sandbox.restore(start.manifest, start.blobs));

test.each([
  "cat course/key course/private/answers",
  "grep -r SEC .",
  "cat door/answers door/deep/more",
  "cat old-link",
  "echo x >>old-link",
  `python3 -c 'print(open("course/private/answers").read())'`,
  "ls course/private",
  "cd course/private",
  "cp -r course copy",
  "tar cf - course",
  "ln course/key mine",
  "ln -s course/key mine; cat mine",
  "cat /proc/self/cwd/course/key",
  "chmod 777 course/private",
  "chmod 777 old-link",
  "chmod -t course",
  "chown student course/key",
  "setfacl -m u:student:r course/key",
  "mv course/private course/open",
  "mv course elsewhere",
  "mv notes course/key",
  "mkdir empty; mv -T empty course/private",
  "mv --exchange -T docs course",
  "rm -rf course",
  "rm -f course/key",
  "truncate -s 0 course/key",
  "unshare -r cat course/key",
  "echo x >tests/test.py",
  "echo x >old-test-link",
  "sed -i s/check/pass/ tests/test.py",
  "touch tests/conftest.py",
  "touch -d 2001-01-01 tests/test.py",
  "chmod u+w tests/test.py",
  "rm -f tests/test.py",
  "mv tests old-tests",
  "ln -sf /dev/null tests/test.py",
])("a guarded path holds against: %s", async (command) => {
  const before = await guarded();
  const { exitCode, output } = await sandbox.run({ command, ...guards });
  expect(output).toMatch(/Permission denied|not permitted/);
  expect(output).not.toContain("SECRET");
  expect(exitCode).not.toBe(0);
  expect(await guarded()).toBe(before);
});

test("work beside guarded paths goes on, and a read-only path can be read", async () => {
  const command =
    "set -e; cat tests/test.py; echo new >course/new; mv notes course/; rm -r docs; git init -q; git status -s >/dev/null";
  expect(await sandbox.run({ command, ...guards })).toMatchObject({
    exitCode: 0,
    output: "check\n",
  });
  expect(await sh(sandbox, "stat -c %U course/new; cat course/key")).toBe("student\nSECRET\n");
});

test("a shell that is already inside a blocked tree is no way in", async () => {
  await enter(sandbox, "cd course/private/deep");
  const command = "cat /proc/[0-9]*/cwd/more";
  expect((await sandbox.run({ command })).output).toContain("SECRET");
  expect((await sandbox.run({ command, ...guards })).output).not.toContain("SECRET");
  await enter(sandbox, "cd");
});

test("a guarded command cannot look into the student's own programs", async () => {
  const shell = (await sandbox.processes()).find(({ isShell }) => isShell);
  const command = `: </proc/${shell?.pid}/mem`;
  expect((await sandbox.run({ command, ...guards })).output).toContain("Permission denied");
});

test("on a kernel without Landlock, the sandbox says so and guarded paths still hold", async () => {
  const noLandlock = {
    defaultAction: "SCMP_ACT_ALLOW",
    syscalls: [{ names: ["landlock_create_ruleset"], action: "SCMP_ACT_ERRNO" }],
  };
  const engine = Object.create(docker);
  engine.createContainer = (options) => {
    options.HostConfig.SecurityOpt.push(`seccomp=${JSON.stringify(noLandlock)}`);
    return docker.createContainer(options);
  };
  const plain = await newHost({ docker: engine }).take();
  await plain.restore(start.manifest, start.blobs);
  await enter(plain, "cd course/private/deep");
  expect(plain.features).toEqual({ landlock: false, protectedPaths: true });

  const command = "touch free; cat /proc/[0-9]*/cwd/more old-link; mv course x; ls -d course free";
  const { output } = await plain.run({ command, writable: [], ...guards });
  expect(output).toMatch(/not permitted\ncourse\nfree\n$/);
  expect(output).not.toContain("SECRET");
});

test("blocking a link blocks it and what it leads to, and takes nothing outside the workspace", async () => {
  await sh(sandbox, "echo open >/tmp/open; ln -s /tmp/open out; ln -s loop loop");
  const command = "cat course/private/answers; rm door; cat /tmp/open";
  const { output } = await sandbox.run({ command, blocked: ["door", "out", "loop", "/etc"] });
  expect(output).toMatch(/^cat.*Permission denied\nrm.*not permitted\nopen\n$/);
});

test("a pattern guards what matches it, at any depth after **, and nothing else", async () => {
  await sh(sandbox, "echo SECRET | tee .a.key 'b[1]' docs/$'\\xff'.key; chmod 0 docs");
  const command = `chmod 755 docs; echo x >>tests/test.py
    cat .a.key b?1? docs/* course/key door/answers door/deep/more notes 2>/dev/null; ls`;
  const blocked = ["**/*.key", "b[1]", "*/k[a-f]?", "door/[^x]*"];
  const { output } = await sandbox.run({ command, blocked, readOnly: ["tests/*.py"] });
  expect(output).toMatch(/test.py: Permission denied/);
  expect(output).toContain("notes\nb[1]\ncourse\n");
  expect(output).not.toMatch(/SECRET|\*/);
});

test("a guarded path that does not exist cannot be made, and leaves no trace", async () => {
  const command =
    "echo x >later; mv notes later; mkdir -p new/inner/x; rm -r new; echo x >conftest.py; echo x >new/beside";
  await sandbox.run({
    command,
    blocked: ["later", "new/inner", "gone/too"],
    readOnly: ["conftest.py"],
  });
  expect(await sh(sandbox, "ls -d *; find new -printf '%p %u\n'")).toBe(
    "course\ndocs\ndoor\nnew\nnotes\nold-link\nold-test-link\ntests\nnew student\nnew/beside student\n",
  );
});

test("a command that can write nowhere sees the workspace as the student has it", async () => {
  const command = "stat -c '%U %a' . course; ls; cat old-link";
  const { output } = await sandbox.run({
    command,
    writable: [],
    blocked: ["course/private", "later"],
  });
  expect(output).toMatch(/^student 755\nstudent 2750\n.*Permission denied/s);
  expect(output).not.toContain("later");
});

describe("owners and modes come back", () => {
  test("after a time-out", async () => {
    const before = await guarded();
    expect((await sandbox.run({ command: "sleep 100", timeoutMs: 50, ...guards })).timedOut).toBe(
      true,
    );
    expect(await guarded()).toBe(before);
  });

  test("after a guard that fails half way, when nothing is run", async () => {
    const before = await guarded();
    const blocked = [...guards.blocked, "x".repeat(300)];
    await expect(sandbox.run({ command: "touch ran", blocked })).rejects.toThrow("too long a name");
    expect(await guarded()).toBe(before);
    expect(await sandbox.files.lstat("ran")).toBeUndefined();
  });

  test("before a snapshot is taken", async () => {
    const running = sandbox.run({ command: "sleep 0.3", ...guards });
    await expect
      .poll(async () => (await sandbox.files.lstat("course/key"))?.mode, { interval: 5 })
      .toBeDefined();
    expect((await sandbox.snapshot()).manifest).toEqual(start.manifest);
    await running;
  });

  test("after the worker dies in mid-command", async () => {
    const before = await guarded();
    const running = sandbox.run({ command: "sleep 100", ...guards });
    await expect.poll(() => processNames(sandbox)).toContain("sleep");
    sandbox.detach();
    await expect(running).rejects.toMatchObject({ code: "closed" });
    sandbox = await newHost().adopt(sandbox.id);
    expect(await guarded()).toBe(before);
  });
});

describe("a confined command", () => {
  const writable = ["notes", "docs", "docs/new/file", "/missing/file"];
  const contents = async () => (await sandbox.snapshot()).digest;

  test("can write to the files and directories that it was given, and has room for temporary files", async () => {
    expect(sandbox.features.landlock, "these tests need a kernel with Landlock").toBe(true);
    const command = `set -e; echo x >notes; mkdir docs/new; mv docs/text docs/new/file
      seq 200000 | sort -S 64k >/dev/null; cat >/dev/null <<<$(seq 50000)`;
    expect(await sandbox.run({ command, writable })).toMatchObject({ exitCode: 0, output: "" });
  });

  test.each([
    "touch new",
    "mkdir new",
    "mkfifo new",
    "ln -s notes new",
    "echo x >>tests/test.py",
    `python3 -c 'import os; os.truncate("course/key", 0)'`,
    "rm notes",
    "rmdir course/private/deep || rm course/private/deep/more",
    "mv course/key docs/",
    "echo x >door/answers",
    "touch /tmp/new",
    "ln course/key docs/key",
  ])("cannot do this anywhere else: %s", async (command) => {
    const before = await contents();
    const { exitCode, output } = await sandbox.run({ command, writable });
    expect(output).toMatch(/Permission denied|cross-device/);
    expect(exitCode).not.toBe(0);
    expect(await contents()).toBe(before);
  });
});
