import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { checkModel } from "./check-model.ts";
import { startOllama } from "./ollama.ts";

const NO_TOOLS = { status: 400, error: "tiny does not support tools" };

afterEach(() => vi.unstubAllEnvs());

async function serve({ version = "0.24.0", models = ["tiny:latest"] } = {}) {
  const pages = { "/v1/models": { data: models.map((id) => ({ id })) } };
  const server = await startScriptedModel({
    pages: version ? { ...pages, "/api/version": { version }, "/api/ps": { models: [] } } : pages,
  });
  onTestFinished(server.close);
  return server;
}

async function check({ baseUrl }, overrides = {}) {
  const settings = { baseUrl, model: "tiny", toolMode: "auto", ...overrides };
  const findings = await Array.fromAsync(checkModel(settings));
  return Object.fromEntries(findings.map((finding) => [finding.check, finding]));
}

/** An address of our own at which nothing listens, and a PATH with nothing on it. */
async function machineWithoutOllama() {
  const server = await startScriptedModel();
  await server.close();
  const folder = await mkdtempDisposable(join(tmpdir(), "shellyard-path-"));
  onTestFinished(folder.remove);
  vi.stubEnv("PATH", folder.path);
  vi.stubEnv("OLLAMA_HOST", new URL(server.baseUrl).host);
  return { baseUrl: server.baseUrl, program: join(folder.path, "ollama") };
}

test("a model that makes a tool call passes every check", async () => {
  const server = await serve();
  server.script({ command: "ls" });
  expect(await check(server)).toMatchObject({
    privacy: { message: expect.stringContaining("on this machine") },
    server: { status: "ok", message: expect.stringContaining("Ollama 0.24.0") },
    installed: { status: "ok" },
    model: { status: "ok", message: "Ollama has tiny." },
    "tool-call": { status: "ok", message: "tiny makes tool calls." },
  });
});

test("a model without tools passes by JSON, unless native calls are demanded", async () => {
  const server = await serve();
  server.script(NO_TOOLS, { command: "ls" }, NO_TOOLS);
  expect((await check(server))["tool-call"]).toMatchObject({
    status: "ok",
    message: expect.stringContaining("JSON"),
  });
  expect((await check(server, { toolMode: "native" }))["tool-call"]).toMatchObject({
    status: "failed",
    fix: "Set the tool mode to auto.",
  });
});

test("a model that only chats fails", async () => {
  const server = await serve();
  server.script({ text: "Try ls." }, { text: "Try ls." });
  expect((await check(server))["tool-call"]).toMatchObject({
    status: "failed",
    fix: "Choose another model.",
  });
});

test("a missing model can be downloaded by Ollama, and elsewhere is a wrong name", async () => {
  const fromOllama = await check(await serve({ models: ["other"] }));
  expect(fromOllama.model).toMatchObject({ status: "failed", remedy: "download" });

  const { model } = await check(await serve({ version: "", models: ["other"] }));
  expect(model.remedy).toBeUndefined();
  expect(model.message).toContain("It has: other.");
});

test("an address without /v1 is mended, and the checks say so", async () => {
  const server = await serve({ version: "" });
  server.script({ command: "ls" });
  const findings = await check({ baseUrl: new URL(server.baseUrl).origin });
  expect(findings.server.message).toContain(`${server.baseUrl}, so that address is used`);
  expect(findings["tool-call"].status).toBe("ok");
});

test("a list of models that never comes does not stop a chat that works", async () => {
  const server = await startScriptedModel({ pages: { "/v1/models": new Promise(() => {}) } });
  onTestFinished(server.close);
  server.script({ command: "ls" });
  expect(await check(server)).toMatchObject({
    server: { status: "warning" },
    chat: { status: "ok" },
  });
});

test("a bad key is named as the cause, and never repeated", async () => {
  const server = await serve();
  server.script({ status: 401, error: "Incorrect API key: sk-secret" });
  const findings = await check(server, { apiKey: "sk-secret" });
  expect(findings.chat.fix).toContain("Give it a valid key");
  expect(JSON.stringify(findings)).not.toContain("sk-secret");
});

test.each([
  ["0.4.7", "warning"],
  ["0.5.0", "ok"],
  ["0.12.3", "ok"],
])("Ollama %s is %s", async (version, status) => {
  expect((await check(await serve({ version, models: [] }))).server.status).toBe(status);
});

test("a key that a server repeats in any other refusal is blanked", async () => {
  const server = await serve();
  server.script({ status: 400, error: "The key sk-secret may not use this model." });
  const findings = await check(server, { apiKey: "sk-secret" });
  expect(findings.chat.message).toContain("The key [key] may not use");
});

test("a model that is slow to answer passes, with a warning about loading", async () => {
  const server = await serve();
  server.script(() => {
    const later = performance.now() + 45_000;
    const clock = vi.spyOn(performance, "now").mockReturnValue(later);
    onTestFinished(() => clock.mockRestore());
    return { command: "ls" };
  });
  expect((await check(server))["tool-call"]).toMatchObject({
    status: "warning",
    message: expect.stringContaining("had to load"),
  });
});

test("a missing Ollama gets its install command, and another server does not", async () => {
  const machine = await machineWithoutOllama();
  expect((await check(machine)).installed.fix).toContain("https://ollama.com/");
  vi.stubEnv("OLLAMA_HOST", "");
  expect((await check(machine)).server.message).toContain("cannot be reached");
});

test("an Ollama that is installed but stopped can be started", async () => {
  const machine = await machineWithoutOllama();
  const program = `#!${process.execPath}
    const [host, port] = process.env.OLLAMA_HOST.split(":");
    const answer = (_, to) => to.setHeader("content-type", "application/json").end('{"version":"1.0.0","data":[]}');
    if (process.argv[2] === "serve") process.getBuiltinModule("http").createServer(answer).listen(port, host);`;
  await writeFile(machine.program, program, { mode: 0o755 });
  expect((await check(machine)).server).toMatchObject({ status: "failed", remedy: "start" });

  const { pid } = await startOllama(machine.baseUrl);
  onTestFinished(() => void process.kill(pid));
  expect((await check(machine)).server.status).toBe("ok");
});
