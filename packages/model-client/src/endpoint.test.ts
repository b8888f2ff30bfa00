import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { type ScriptedModel, startScriptedModel } from "@shellyard/testing/scripted-model";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { Endpoint } from "./endpoint.ts";

let server: ScriptedModel;
beforeEach(async () => {
  server = await startScriptedModel();
});
afterEach(() => server.close());

const request = { messages: [{ role: "user", content: "hi" }], max_tokens: 50, temperature: 0 };
const endpoint = (settings = {}) =>
  new Endpoint({ baseUrl: server.baseUrl, model: "m", ...settings });
const call = (fields, name, args) => ({
  tool_calls: [{ ...fields, function: { name, arguments: args } }],
});
const brief = ({ calls }) => calls.map((made) => [made.function.name, made.function.arguments]);

test("streams the text and reports the tokens used", async () => {
  server.script({ text: "A pipe joins two commands." });
  const drafts = [];
  const completion = await endpoint().complete(request, { onText: (text) => drafts.push(text) });
  expect(completion.text).toBe("A pipe joins two commands.");
  expect(completion.usage).toEqual({ promptTokens: 100, completionTokens: 10 });
  expect(drafts).toContain("A pipe ");
});

test("reads a whole response from a server that does not stream", async () => {
  server.script((received) => {
    received.stream = false;
    return {
      calls: [
        { name: "get_cwd", arguments: {} },
        { name: "read_file", arguments: { path: "a" } },
      ],
    };
  });
  expect(brief(await endpoint().complete(request))).toEqual([
    ["get_cwd", "{}"],
    ["read_file", '{"path":"a"}'],
  ]);
});

test.each([
  [
    "without an index",
    [call({ id: "a" }, "one", '{"x"'), call({}, undefined, ":1}"), call({ id: "b" }, "two", "{}")],
  ],
  [
    "all at index 0",
    [call({ index: 0, id: "a" }, "one", '{"x":1}'), call({ index: 0, id: "b" }, "two", "{}")],
  ],
  [
    "interleaved",
    [
      call({ index: 0 }, "one", '{"x"'),
      call({ index: 1 }, "two", "{}"),
      call({ index: 0 }, "one", ":1}"),
    ],
  ],
  [
    "with objects for arguments",
    [call({ index: 0 }, "one", { x: 1 }), call({ index: 1 }, "two", {})],
  ],
])("assembles tool calls that arrive %s and end with stop", async (_, deltas) => {
  server.script({ deltas, ending: "stop" });
  const completion = await endpoint().complete(request);
  expect(brief(completion)).toEqual([
    ["one", '{"x":1}'],
    ["two", "{}"],
  ]);
  expect(new Set(completion.calls.map(({ id }) => id)).size).toBe(2);
});

test("leaves out a reasoning model's thoughts", async () => {
  server.script({ text: "<think>The answer may be 42.</think>\nTry `ls`." });
  const drafts = [];
  const { text } = await endpoint().complete(request, { onText: (draft) => drafts.push(draft) });
  expect(text).toBe("Try `ls`.");
  expect(drafts.join()).not.toMatch(/42|think/);
});

test("gives up on a stream that stalls", async () => {
  server.script({ deltas: [{ content: "So" }], ending: "stall" });
  const completing = endpoint({ patience: { betweenTokensMs: 50 } }).complete(request);
  await expect(completing).rejects.toMatchObject({ problem: "stalled" });
});

test("does not take a stream that ends early for a whole reply", async () => {
  server.script({ deltas: [{ content: "rm" }], ending: "cut" }, { text: "whole" });
  expect((await endpoint().complete(request)).text).toBe("whole");
});

test("an abort in mid-stream rejects with its reason", async () => {
  server.script({ deltas: [{ content: "So" }], ending: "stall" });
  const stop = new AbortController();
  const options = { signal: stop.signal, onText: () => stop.abort(new Error("cancelled")) };
  await expect(endpoint().complete(request, options)).rejects.toThrow("cancelled");
});

test("waits out a short rate limit, and sends nothing during a long one", async () => {
  const limited = (seconds) => ({
    status: 429,
    error: "slow down",
    headers: { "retry-after": seconds },
  });
  server.script(limited("0.01"), { text: "ok" }, limited("120"));
  const shared = endpoint();
  expect((await shared.complete(request)).text).toBe("ok");
  await expect(shared.complete(request)).rejects.toMatchObject({ problem: "rate-limited" });
  await expect(shared.complete(request)).rejects.toMatchObject({ problem: "rate-limited" });
  expect(server.requests).toHaveLength(3);
});

test("learns which fields the server does not support", async () => {
  server.script(
    { status: 400, error: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'." },
    { status: 400, error: "Unsupported value: 'temperature' does not support 0." },
    { text: "ok" },
    { text: "ok" },
  );
  const shared = endpoint();
  await shared.complete(request);
  await shared.complete(request);
  expect(server.requests[3].max_completion_tokens).toBe(50);
  expect(Object.keys(server.requests[3])).not.toContain("max_tokens");
  expect(Object.keys(server.requests[3])).not.toContain("temperature");
});

test("never repeats a rejected key", async () => {
  server.script({ status: 401, error: "Incorrect API key: sk-secret" });
  const error = await endpoint({ apiKey: "sk-secret" })
    .complete(request)
    .catch((thrown) => thrown);
  expect(error.problem).toBe("bad-key");
  expect(`${error.message} ${error.detail}`).not.toContain("sk-secret");
});

test("keeps a command's key until the server rejects it, and then fetches another", async () => {
  const folder = await mkdtemp(`${tmpdir()}/key-`);
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(`${folder}/key`, "first\n");
  const shared = endpoint({ apiKeyCommand: `cat '${folder}/key'` });
  server.script({ text: "ok" }, { status: 401, error: "expired" }, { text: "ok" });
  await shared.complete(request);
  await writeFile(`${folder}/key`, "second\n");
  await shared.complete(request);
  const keys = server.requests.map(({ headers }) => headers.authorization);
  expect(keys).toEqual(["Bearer first", "Bearer first", "Bearer second"]);
});

test("says so when the key's command fails", async () => {
  const completing = endpoint({ apiKeyCommand: "exit 3" }).complete(request);
  await expect(completing).rejects.toMatchObject({ problem: "key-command" });
});

test("sends nothing that the caller did not give, but for streaming", async () => {
  server.script({ text: "ok" });
  await endpoint().complete({ messages: request.messages });
  const { headers: _, ...sent } = server.requests[0];
  expect(Object.keys(sent)).toEqual(["model", "stream", "stream_options", "messages"]);
});

test("first requests that arrive together all learn the dialect", async () => {
  const answer = (asked) =>
    "temperature" in asked
      ? { status: 400, error: "`temperature` is deprecated." }
      : { text: "ok" };
  server.script(...Array(6).fill(answer));
  const shared = endpoint();
  const completions = await Promise.all([1, 2, 3].map(() => shared.complete(request)));
  expect(completions.map(({ text }) => text)).toEqual(["ok", "ok", "ok"]);
});

test("forgets a guess at the dialect that did not help", async () => {
  const refusal = { status: 400, error: "Something about temperature." };
  server.script(refusal, refusal, { text: "ok" });
  const shared = endpoint();
  await expect(shared.complete(request)).rejects.toMatchObject({ problem: "rejected" });
  await shared.complete(request);
  expect(server.requests[2].temperature).toBe(0);
});

test.each([
  [{ text: "Wel", finishReason: "content_filter" }, "filtered", "Wel"],
  [
    { deltas: [{ refusal: "I can" }, { refusal: "not." }], ending: "stop" },
    "filtered",
    "I cannot.",
  ],
  [{ status: 400, body: { error: { message: "No.", code: "content_filter" } } }, "filtered", ""],
  [{ deltas: [{ reasoning_content: "Hm" }], ending: "length" }, "cut-short", ""],
  [{ deltas: [{ content: "Whole." }], ending: "done" }, "complete", "Whole."],
])("%j ends as %s", async (reply, ending, text) => {
  server.script(reply);
  expect(await endpoint().complete(request)).toMatchObject({ ending, text });
});

test("an address without /v1 is mended, and a wrong name is still called one", async () => {
  const bare = endpoint({ baseUrl: new URL(server.baseUrl).origin });
  server.script({ status: 404, error: "The model `m` does not exist." }, { text: "ok" });
  await expect(bare.complete(request)).rejects.toMatchObject({ problem: "unknown-model" });
  expect((await bare.complete(request)).text).toBe("ok");
});

test("a web page is named as a wrong address", async () => {
  server.script({ status: 200, body: "<html>", headers: { "content-type": "text/html" } });
  await expect(endpoint().complete(request)).rejects.toMatchObject({ problem: "wrong-address" });
});
