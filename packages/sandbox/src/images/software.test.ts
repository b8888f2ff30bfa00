import { environment, SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { expect, test } from "vitest";
import { BUILD_MS, sh, testLab } from "../fixture.ts";

const host = testLab()();

test("base has the everyday tools, and a venv with pip", async () => {
  const output = await sh(
    await host.take(),
    `hash htop rsync curl ssh
     tmux new -d -s work; tmux ls -F '#S'; tmux kill-server
     echo 'echo $1' | shellcheck -s sh -f gcc - | grep -o SC2086
     grep -x zebra /usr/share/dict/words
     whatis ls | cut -c 1-6
     python -m venv env; env/bin/pip --version | cut -c 1-3`,
  );
  expect(output).toBe("work\nSC2086\nzebra\nls (1)\npip\n");
});

test("build compiles and debugs the student's programs, but cannot trace the supervisor", {
  timeout: BUILD_MS,
}, async () => {
  const sandbox = await host.take(SHIPPED_ENVIRONMENTS.build);
  const source = "#include <stdlib.h>\nint main(void) { int n = 42;\nreturn !malloc(n); }\n";
  await sandbox.files.write("leak.c", Buffer.from(source));
  const output = await sh(
    sandbox,
    `gcc -g leak.c -o leak
     gdb -q -batch -ex 'break 3' -ex run -ex 'print n' ./leak 2>&1 | tail -n 1
     strace ./leak 2>&1 | tail -n 1
     valgrind ./leak 2>&1 | grep -o 'definitely lost: 42 bytes'`,
  );
  expect(output).toBe("$1 = 42\n+++ exited with 0 +++\ndefinitely lost: 42 bytes\n");
  for (const user of ["student", "root"]) {
    const traced = await sandbox.run({ command: "strace -p 1", user });
    expect(traced.output).toContain("Operation not permitted");
  }
});

test("an administrator's Dockerfile is built once, runs under the supervisor, and is cleared when unused", async () => {
  const dockerfile = 'RUN echo mine >/etc/course\nUSER nobody\nENTRYPOINT ["false"]';
  const own = environment.parse({ name: "own", dockerfile, diskMiB: 16 });
  const lines = [];
  expect(await host.isBuilt(own)).toBe(false);
  await host.build(own, { onProgress: (line) => lines.push(line) });
  expect(lines.join("\n")).toContain("RUN echo mine");
  await host.build(own, { onProgress: () => expect.unreachable() });

  const sandbox = await host.take(own);
  expect(await sh(sandbox, "echo $(cat /etc/course; whoami; df -h --output=size .)")).toBe(
    "mine student Size 16M\n",
  );
  await sandbox.destroy();
  expect(await host.removeUnusedImages([own])).toBe(0);
  expect(await host.removeUnusedImages([])).toBe(2);
  expect(await host.isBuilt(own)).toBe(false);
});

test("a package that does not exist is named, even if it reads as a pattern of others", async () => {
  const wrong = environment.parse({ name: "wrong", packages: ["cows.y", "hello", "sqllite3"] });
  await expect(host.build(wrong)).rejects.toMatchObject({
    code: "build",
    message: expect.stringContaining("Debian has no package named cows.y or sqllite3."),
  });
});
