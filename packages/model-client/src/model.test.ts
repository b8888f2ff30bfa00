import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test, vi } from "vitest";
import { Model } from "./model.ts";

const request = { messages: [{ role: "user", content: "word ".repeat(8000) }] };
const listing = (entry) => ({ "/v1/models": { data: [{ id: "other", n_ctx: 1 }, entry] } });
const LOADED = { "/api/ps": { models: [{ name: "m:latest", context_length: 2048 }] } };
const UNLOADED = { "/api/ps": { models: [] } };

async function serve(pages = {}, settings = {}, store = undefined) {
  const server = await startScriptedModel({ pages });
  onTestFinished(server.close);
  const given = { baseUrl: server.baseUrl, model: "m", toolMode: "auto", ...settings };
  return { server, model: new Model(given, store) };
}

test.each([
  ["a server with no list", {}, {}, 128_000, false],
  ["vLLM", listing({ id: "m", max_model_len: 16_384 }), {}, 16_384, false],
  ["OpenRouter", listing({ id: "m", context_length: 1_000_000 }), {}, 1_000_000, false],
  ["a setting", listing({ id: "m", context_length: 9000 }), { contextTokens: 5000 }, 5000, false],
  ["llama.cpp", listing({ id: "a.gguf", meta: { n_ctx_train: 9e4, n_ctx: 8192 } }), {}, 8192, true],
  ["Ollama", LOADED, {}, 2048, true],
  ["Ollama, with too large a setting", LOADED, { contextTokens: 8192 }, 2048, true],
  ["Ollama, before loading", UNLOADED, {}, 4096, true],
  [
    "Ollama's model file",
    { ...UNLOADED, "/api/show": { parameters: "num_ctx  9000" } },
    {},
    9000,
    true,
  ],
  ["Ollama's cloud", UNLOADED, { model: "m:120b-cloud" }, 128_000, false],
])("takes the context's size from %s", async (_, pages, settings, size, isLocal) => {
  const { model } = await serve(pages, settings);
  expect([await model.contextTokens(), await model.isLocalServer()]).toEqual([size, isLocal]);
});

test("shrinks the context to the size that an error names, once for calls that fail together", async () => {
  const { server, model } = await serve();
  const full = { status: 400, error: "This model's maximum context length is 8192 tokens." };
  server.script(full, full, full);
  await Promise.allSettled([model.complete(request), model.complete(request)]);
  expect(await model.contextTokens()).toBe(8192);
  await expect(model.complete(request)).rejects.toMatchObject({ problem: "context-full" });
  expect(await model.contextTokens()).toBeLessThan(8192);
});

test("shrinks the context to less than was sent, when the error names no size", async () => {
  const { server, model } = await serve();
  server.script({ status: 400, error: "Your input exceeds the context window of this model." });
  await expect(model.complete(request)).rejects.toMatchObject({ problem: "context-full" });
  expect(await model.contextTokens()).toBeLessThan(8000);
});

test("a student's call stops a background call, which later begins again", async () => {
  const { server, model } = await serve({}, { maxConcurrent: 1 });
  server.script({ deltas: [], ending: "stall" }, { text: "For you." }, { text: "At last." });
  const background = model.complete(request, { background: true });
  await vi.waitUntil(() => server.requests.length === 1);
  const onQueuePlace = vi.fn();
  expect((await model.complete(request, { onQueuePlace })).text).toBe("For you.");
  expect(onQueuePlace).not.toHaveBeenCalled();
  expect((await background).text).toBe("At last.");
});

test("tells its store how each call ended, but not of tools that it can do without", async () => {
  const noteOutcome = vi.fn();
  const { server, model } = await serve({}, {}, { noteOutcome });
  const noTools = { status: 400, error: "m does not support tools" };
  server.script({ text: "ok" }, noTools, { status: 402, error: "Pay." }, { text: "" });
  for (let call = 0; call < 4; call++) await model.complete(request).catch(() => {});
  const problems = noteOutcome.mock.calls.map(([failure]) => failure?.problem);
  expect(problems).toEqual([undefined, "no-credit", "garbled"]);
});
