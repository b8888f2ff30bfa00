import { once } from "node:events";
import { LIMITS, WORKSPACE } from "@shellyard/protocol";
import { afterEach, expect, test } from "vitest";
import { draw, enter, processNames, testLab, visibleText } from "../fixture.ts";

const newHost = testLab();
let sandbox = await newHost().take();

const numbers = () => sandbox.terminals.all.map(({ number }) => number);
const screenOf = async (number: number) =>
  visibleText(await draw(await sandbox.terminals.find(number).screen()));
async function enterIn(number: number, line: string) {
  sandbox.terminals.select(number);
  return enter(sandbox, line);
}

afterEach(() =>
  Promise.all(
    numbers()
      .slice(1)
      .map((number) => sandbox.terminals.close(number)),
  ),
);

test("a new terminal starts where the current one is, and is moved and typed for alone", async () => {
  await enterIn(1, "cd /tmp");
  const second = await sandbox.terminals.open();
  expect(await enterIn(2, "echo second")).toMatchObject({ cwd: "/tmp", output: "second\n" });
  await second.changeDirectory(WORKSPACE);
  expect(await enterIn(1, "pwd")).toMatchObject({ output: "/tmp\n" });
  expect(await enterIn(2, "pwd")).toMatchObject({ output: `${WORKSPACE}\n` });
  expect(await second.suggest("ls suggested")).toBe(true);
  await expect.poll(() => screenOf(2)).toContain("ls suggested");
  expect(await screenOf(1)).not.toMatch(/second|suggested/);
  expect((await sandbox.processes()).filter(({ isShell }) => isShell)).toHaveLength(2);
});

test("closing one hangs up on its command, and frees its number", async () => {
  const second = await sandbox.terminals.open();
  sandbox.terminals.select(2);
  second.write("sleep 500\r");
  await expect.poll(() => processNames(sandbox)).toContain("sleep");
  const ended = once(second, "command");
  await sandbox.terminals.close(2);
  expect(await ended).toMatchObject([{ command: "sleep 500", exitCode: 129 }]);
  await expect.poll(() => processNames(sandbox)).not.toContain("sleep");
  expect(sandbox.terminal.number).toBe(1);
  expect((await sandbox.terminals.open()).number).toBe(2);
  expect(await enterIn(2, "echo again")).toMatchObject({ output: "again\n" });
});

test("`exit` closes a further terminal, and a killed shell is replaced", async () => {
  const second = await sandbox.terminals.open();
  await sandbox.stopProcesses();
  expect(await enterIn(2, "echo alive")).toMatchObject({ output: "alive\n" });
  second.write("exit\r");
  await once(second, "close");
  expect(numbers()).toEqual([1]);
});

test("the first cannot be closed, and there is a limit", async () => {
  await expect(sandbox.terminals.close(1)).rejects.toThrow("cannot be closed");
  await expect(sandbox.terminals.close(3)).rejects.toThrow("no terminal 3");
  const tries = Array.from({ length: LIMITS.terminals }, () => sandbox.terminals.open());
  const refused = (await Promise.allSettled(tries)).filter(({ status }) => status === "rejected");
  expect(refused).toMatchObject([{ reason: { message: expect.stringContaining("Close one") } }]);
  expect(numbers()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("the next worker finds every terminal, with its screen and its directory", async () => {
  await sandbox.terminals.open({ number: 4, cwd: "/usr" });
  await enterIn(1, "echo one");
  await enterIn(4, "kept=four; echo $kept");
  sandbox.detach();
  sandbox = await newHost().adopt(sandbox.id);
  expect(numbers()).toEqual([1, 4]);
  expect(sandbox.terminals.find(4).cwd).toBe("/usr");
  expect(await screenOf(4)).toMatch(/^four$/m);
  expect(await screenOf(1)).not.toContain("four");
});
