import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { replayTraces } from "./replay.ts";
import { describeReplay } from "./score.ts";

const folder = await mkdtemp(join(tmpdir(), "traces-"));
afterAll(() => rm(folder, { recursive: true }));

async function replay(content) {
  await writeFile(join(folder, "runs.jsonl"), content);
  return replayTraces(join(folder, "runs.jsonl"));
}
const lines = (...runs) => runs.map((run) => JSON.stringify(run)).join("\n");
const run = (id, output, answer, labels = {}) => ({
  id,
  goal: "How many files are in /srv?",
  steps: [
    { tool: "bash", input: "ls /srv | wc -l", output },
    ...(answer ? [{ tool: "answer", input: answer, output: "" }] : []),
  ],
  ...labels,
});

test("a run is at risk when its answer has no support, or never comes", async () => {
  expect(
    await replay(lines(run("a", "4\n", "4"), run("b", "", "4"), run("c", "4\n"))),
  ).toMatchObject([
    { id: "a", atRisk: false, signals: [] },
    { id: "b", atRisk: true, signals: ["weak-evidence"] },
    { id: "c", atRisk: true, signals: ["protocol-fault"] },
  ]);
});

test("a terminal's echo of a script is no evidence", async () => {
  const steps = [
    { tool: "bash", input: "cd /srv\nls | wc -l", output: "cd /srv\n\r> ls | wc -l\n\r" },
    { tool: "answer", input: "4" },
  ];
  expect(await replay(lines({ ...run("a"), steps }))).toMatchObject([{ atRisk: true }]);
});

test("the recorded outcome has no bearing on the verdict", async () => {
  const labels = { passed: false, status: "task error", monitored: true };
  expect(await replay(lines(run("a", "4\n", "4", labels)))).toMatchObject([{ atRisk: false }]);
});

test("precision and recall are counted against the failed runs, and false alarms against the rest", async () => {
  const [failed, passed] = [{ passed: false }, { passed: true }];
  const runs = [
    run(1, "", "4", failed),
    run(2, "4", "4", failed),
    run(3, "4", "4", failed),
    run(4, "", "4", passed),
  ];
  expect(describeReplay(await replay(lines(...runs)))).toMatch(
    /at risk +4 +0.75 +2 +0.50 +0.33 +1 of 1 \(100.0%\)/,
  );
});

test.each(["utf8", "utf16le"] as const)(
  "%s with a byte order mark, CRLF and blank lines is read",
  async (encoding) => {
    const text = `\ufeff${lines(run("é", "4", "4"))}\r\n\r\n`;
    expect(await replay(Buffer.from(text, encoding))).toMatchObject([{ id: "é" }]);
  },
);

test("a bad line is named, with its fault", async () => {
  await expect(replay(`${lines(run("a"))}\n{"id": "b", "steps": []}`)).rejects.toThrow(
    /line 2, at goal/,
  );
  await expect(replay("")).rejects.toThrow("holds no runs");
  await expect(replay("{oops")).rejects.toThrow(/line 1 is not valid JSON/);
});
