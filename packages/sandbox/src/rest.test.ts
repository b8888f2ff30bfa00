import { expect, test } from "vitest";
import { AS_ROOT, enter, expectScreen, sh, testLab } from "./fixture.ts";

const host = testLab()();

async function markAfterSnapshot(sandbox) {
  await sandbox.snapshot();
  return sandbox.restMark;
}

test("a sandbox is at rest from a snapshot until something is typed, run or written", async () => {
  const sandbox = await host.take();
  expect(sandbox.restMark).toBeUndefined();
  const disturbances = [
    () => sandbox.terminal.write("#\r"),
    () => sh(sandbox, "true"),
    () => sandbox.files.write("note", Buffer.from("a")),
    () => sandbox.terminals.open(),
  ];
  const marks = new Set();
  for (const disturb of disturbances) {
    await expect.poll(() => markAfterSnapshot(sandbox)).toBeDefined();
    await sandbox.files.list(".");
    marks.add(sandbox.restMark);
    await disturb();
    expect(sandbox.restMark).toBeUndefined();
  }
  expect([...marks]).toEqual(disturbances.map(() => expect.any(Number)));
});

test("it is not at rest while a job is in the background, or the shell itself loops", async () => {
  const sandbox = await host.take();
  await enter(sandbox, "sleep 100 &");
  expect(await markAfterSnapshot(sandbox)).toBeUndefined();
  await enter(sandbox, "kill %1; wait");
  await expect.poll(() => markAfterSnapshot(sandbox)).toBeDefined();

  sandbox.terminal.write("while :; do echo round-$((++n)) | cat; read -t 60; done\r");
  await expectScreen(sandbox, /round-1/);
  expect(await markAfterSnapshot(sandbox)).toBeUndefined();
});

test("a machine whose system files can change is never at rest", async () => {
  expect(await markAfterSnapshot(await host.take(AS_ROOT))).toBeUndefined();
});
