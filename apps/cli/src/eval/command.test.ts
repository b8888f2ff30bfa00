import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterAll, expect, test } from "vitest";
import { entryPoint } from "../host/checkout.ts";

const out = await mkdtemp(join(tmpdir(), "eval-"));
const server = await startScriptedModel({
  otherwise: ({ model }) => ({
    reply: model === "wise" ? "Use mv. It sends output to input." : "OK.",
  }),
});
afterAll(() => Promise.all([server.close(), rm(out, { recursive: true })]));

function shellyard(...args) {
  const env = { ...process.env, OPENAI_BASE_URL: server.baseUrl, SHELLYARD_TOOL_MODE: "json" };
  return promisify(execFile)(process.execPath, [entryPoint("cli"), "eval", ...args], { env });
}

test("it compares models on chosen scenarios, and exits 0 although one fails", async () => {
  const ids = ["--scenario-id", "explain-pipe,how-to-rename", "--scenario-id", "explain-pipe"];
  const { stdout, stderr } = await shellyard(
    "scenarios",
    "--out",
    out,
    "--models",
    "wise,idle",
    ...ids,
  );
  expect(stderr).toContain("[4/4]");
  expect(stdout).toContain("report.html");
  expect(JSON.parse(await readFile(join(out, "metrics.json"), "utf8"))).toMatchObject({
    wise: { "pass@1": 1, trials: 2 },
    idle: { "pass@1": 0, trials: 2 },
  });
});

test.each([
  [["scenarios", "--scenario-id", "nope"], "no scenario nope"],
  [["scenarios", "--k", "0"], "whole number from 1 to 100"],
  [["horizon", "--tiers", "5-2"], "as in 0,3-5"],
  [["agentbench", "--dataset", out], "root of an AgentBench checkout"],
])("%j is refused with its cause", async (args, message) => {
  await expect(shellyard(...args, "--out", out)).rejects.toMatchObject({
    stderr: expect.stringContaining(message),
  });
});
