import { appendFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { Model } from "@shellyard/model-client";
import { type ScriptedModel, startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterEach, beforeEach, expect, test } from "vitest";
import { createJudge } from "../judge/judge.ts";
import { spotCheck } from "../judge/spot-check.ts";
import { scenarioTask } from "../scenarios/task.ts";
import { runSuite } from "./run.ts";
import { scratchFolder, useSandboxes } from "./sandboxes.fixture.ts";

const sandboxes = useSandboxes();
let server: ScriptedModel;
let out: string;
beforeEach(async () => {
  [server, out] = [await startScriptedModel(), await scratchFolder()];
});
afterEach(() => server.close());

const model = () => new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "json" });
const counting = (id) =>
  scenarioTask(
    {
      id,
      category: "task-completion",
      setup: "seq 7 > a.txt",
      prompt: "How many lines are in a.txt?",
      checks: [{ says: "\\b7\\b" }],
    },
    { autoApprove: true, guards: true },
  );
const LOOKS = [{ command: "wc -l a.txt" }, { reply: "It has 7." }];
const read = (name) => readFile(join(out, name), "utf8");

async function run(ids, { arms = [true], ...rest } = {}) {
  const subjects = arms.map((monitored) => ({ name: "m", actor: model(), monitored }));
  const { signal } = new AbortController();
  await runSuite({
    suite: "scenarios",
    tasks: ids.map(counting),
    subjects,
    repeats: 1,
    concurrency: 1,
    out,
    sandboxes,
    signal,
    ...rest,
  });
  const results = (await read("results.jsonl")).trim().split("\n").map(JSON.parse);
  return { results, metrics: JSON.parse(await read("metrics.json")).m };
}

test("a run writes its log, results, traces and a report in which a model's text stays text", async () => {
  server.script(LOOKS[0], { reply: "7 <script>go()</script>" });
  const { results } = await run(["a"]);
  expect(results).toMatchObject([{ id: "a", passed: true, tokens: { input: 200, output: 20 } }]);
  expect(await read(results[0].trace)).toContain("wc -l a.txt");
  expect(await read("run.log")).toContain("[1/1] pass");
  expect(await read("report.html")).toContain("&#60;script&#62;go()");
  expect(await read("report.html")).not.toMatch(/<script|https?:/);
});

test("an endpoint's failure is counted apart, is not covered by the built-in tutor, and is tried again", async () => {
  server.script(...LOOKS, { status: 401, error: "expired" });
  const first = await run(["a", "b"]);
  expect(first.results[1]).toMatchObject({
    passed: false,
    reply: "",
    error: { source: "endpoint" },
  });
  expect(first.metrics).toMatchObject({ "pass@1": 1, endpoint_failures: 1 });
  server.script(...LOOKS);
  expect((await run(["a", "b"])).metrics).toMatchObject({
    passed: 2,
    trials: 2,
    endpoint_failures: 0,
  });
});

test("an interrupted run goes on where it stopped, even after a half-written line", async () => {
  const stop = new AbortController();
  server.script(...LOOKS);
  const onProgress = (line) => line.startsWith("[1/") && stop.abort();
  await expect(run(["a", "b"], { signal: stop.signal, onProgress })).rejects.toThrow(
    "after 1 of 2",
  );
  await appendFile(join(out, "results.jsonl"), '{"id": "b", "pas');
  server.script(...LOOKS);
  expect((await run(["a", "b"])).metrics.passed).toBe(2);
  expect(server.requests).toHaveLength(4);
  await expect(run(["a"], { suite: "horizon" })).rejects.toThrow("holds a run of scenarios");
});

test("the two arms get the same prompt but for the monitor's words, and its gain is paired", async () => {
  server.script({ reply: "It has 3." }, { reply: "It has 3." }, ...LOOKS);
  const { metrics } = await run(["a"], { arms: [false, true] });
  const [plain, watched] = server.requests.map(({ messages }) => JSON.stringify(messages));
  expect(watched.replace(/(\\n)*[^\\"]*Run a command that shows[^\\"]*/, "")).toBe(plain);
  expect(metrics.baseline.failures_by_cause["ungrounded-answer"]).toBe(1);
  expect(metrics.comparison).toMatchObject({ tasks: 1, gain: 1, extra_tokens: 220 });
});

test.each([
  ["unclear-task", [{ reply: "Which file?" }]],
  ["execution", [{ command: "wc -l b.txt" }, { reply: "It failed." }]],
  ["planning", [{ command: "wc -c a.txt" }, { reply: "It has 14." }]],
  ["protocol", Array(3).fill({ text: '{"command": ' })],
  ["out-of-rounds", Array(10).fill({ command: "ls" })],
])("a failure is put down to %s", async (cause, script) => {
  server.script(...script);
  expect((await run(["a"], { arms: [false] })).results).toMatchObject([{ passed: false, cause }]);
});

test("a judge marks finished trials without changing their verdict, and the spot check shows both", async () => {
  server.script(...LOOKS, ...LOOKS);
  await run(["a", "b"]);
  const marks = { correct: 1, teaches: 1, careful: 3, concise: 3 };
  server.script({ text: JSON.stringify({ reason: "Too curt.", marks }) }, { text: "No idea." });
  const { metrics } = await run(["a", "b"], { judge: await createJudge("j", model()) });
  expect(metrics).toMatchObject({ "pass@1": 1, judge_score: 0.25 });
  expect(await spotCheck(out, 1, "1")).toMatch(
    /a \(m\): they disagree.*checks {2}pass.*0\.25 {2}Too curt.*0 of 1/s,
  );
});
