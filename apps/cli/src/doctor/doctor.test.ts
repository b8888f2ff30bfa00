import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { entryPoint } from "../host/checkout.ts";
import { freePort } from "../host/ports.ts";

function doctor(args, env) {
  const command = [entryPoint("cli"), "doctor", ...args];
  const options = { env: { ...process.env, SHELLYARD_MODEL: "tiny", ...env } };
  return new Promise((resolve) => {
    execFile(process.execPath, command, options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

function byCheck(stdout) {
  const findings = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return Object.fromEntries(findings.map((finding) => [finding.check, finding]));
}

test("a sound machine passes, with a real sandbox", async () => {
  const model = await startScriptedModel({ otherwise: () => ({ command: "ls" }) });
  onTestFinished(model.close);
  const { code, stdout } = await doctor([], { OPENAI_BASE_URL: model.baseUrl });
  for (const check of ["engine", "limits", "sandbox", "database", "redis", "server", "model"]) {
    expect(stdout).toMatch(new RegExp(`^ok +${check} `, "m"));
  }
  expect(stdout).toMatch(/ landlock .* disk /s);
  expect(code).toBe(0);
});

test("one failure does not hide the others, and only --json exits 0", async () => {
  const nowhere = `127.0.0.1:${await freePort()}`;
  const env = {
    DOCKER_HOST: `tcp://${nowhere}`,
    DATABASE_URL: `postgres://${nowhere}/lab`,
    OPENAI_BASE_URL: `http://${nowhere}/v1`,
    SHELLYARD_DATA: `${import.meta.filename}/data`,
  };
  const { code, stdout } = await doctor(["--json"], env);
  expect(code).toBe(0);
  expect(byCheck(stdout)).toMatchObject({
    engine: { status: "failed", fix: expect.stringContaining("DOCKER_HOST") },
    disk: { status: "failed", fix: expect.stringContaining("SHELLYARD_DATA") },
    database: { status: "failed", fix: expect.any(String) },
    redis: { status: "ok" },
    server: { status: "failed", fix: expect.any(String) },
  });
  expect((await doctor([], env)).code).toBe(1);
});

test("--fix downloads a missing model with progress, and then tries it", async () => {
  const models = [];
  const call = { function: { name: "run_command", arguments: '{"command":"ls"}' } };
  const part = { status: "pulling", digest: "a", total: 2e9 };
  const replies = {
    "/api/version": () => [{ version: "0.24.0" }],
    "/api/ps": () => [{ models: [] }],
    "/api/show": () => [{}],
    "/v1/models": () => [{ data: models }],
    "/v1/chat/completions": () => [{ choices: [{ message: { tool_calls: [call] } }] }],
    "/api/pull": () => {
      models.push({ id: "tiny:latest" });
      return [{ ...part, completed: 1e9 }, { ...part, completed: 2e9 }, { status: "success" }];
    },
  };
  await using ollama = createServer((request, response) => {
    const lines = replies[request.url]().map((line) => JSON.stringify(line));
    response.setHeader("content-type", "application/json").end(lines.join("\n"));
  });
  await once(ollama.listen(0, "127.0.0.1"), "listening");

  const { stdout, stderr } = await doctor(["--fix", "--json"], {
    OPENAI_BASE_URL: `http://127.0.0.1:${ollama.address().port}/v1`,
    DOCKER_HOST: `tcp://127.0.0.1:${await freePort()}`,
  });
  expect(stderr).toMatch(/50% of 2.0 GB.*100% of 2.0 GB/s);
  expect(byCheck(stdout)["tool-call"]).toMatchObject({
    status: "ok",
    message: "tiny makes tool calls.",
  });
});
