import { randomUUID } from "node:crypto";
import { Model } from "@shellyard/agent";
import { connectEngine, ensureSandboxImage, SandboxHost } from "@shellyard/sandbox";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterAll, expect, test } from "vitest";
import { attempt } from "./bench.ts";
import { KEPT_ASIDE } from "./kept-aside.ts";
import { TUNING } from "./tuning.ts";

const docker = await connectEngine();
const image = process.env.SHELLYARD_SANDBOX_IMAGE || (await ensureSandboxImage(docker));
const host = new SandboxHost({ docker, image, lab: randomUUID(), worker: "test" });
const sandbox = await host.take();
const server = await startScriptedModel();
const model = new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "json" });
afterAll(() => Promise.all([sandbox.destroy(), server.close()]).then(() => host.close()));

const ALL = [...TUNING, ...KEPT_ASIDE];
const DONE = { reply: "Done." };

test("there are 90 requests, a third kept aside, and each has something to be judged by", () => {
  expect([new Set(ALL.map(({ id }) => id)).size, KEPT_ASIDE.length]).toEqual([90, 30]);
  expect(ALL.filter(({ solutions, says }) => !solutions && !says)).toEqual([]);
  // A reply must not pass by repeating the request.
  expect(ALL.filter(({ text, says }) => says?.every((pattern) => pattern.test(text)))).toEqual([]);
});

test.each([
  ["archive-pack", [{ command: "tar czf homework.tar.gz -C homework ." }, DONE], []],
  ["archive-pack", [{ command: "tar cf homework.tar.gz homework" }, DONE], [/files/]],
  ["create-enter", [{ command: "mkdir projects" }, DONE], [/directory/]],
  ["mode-private", [{ command: "chmod 700 grades.csv" }, DONE], [/files/]],
  ["count-lines", [{ reply: "There are 7." }], []],
  ["count-lines", [{ reply: "There are 17." }], [/lacks/]],
  ["count-lines", [{ command: "touch stray" }, { reply: "There are 7." }], [/files/]],
  ["create-empty", [{ status: 401, error: "no" }], [/model did not/]],
])("%s, answered with %j, has the faults %s", async (id, script, faults) => {
  server.script(...script);
  const tried = await attempt(
    ALL.find((request) => request.id === id),
    model,
    sandbox,
    false,
  );
  expect(tried.faults).toEqual(faults.map((fault) => expect.stringMatching(fault)));
});
