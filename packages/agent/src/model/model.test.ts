import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { Model } from "./model.ts";

async function serve(options, settings = {}, store = new Map()) {
  const server = await startScriptedModel(options);
  onTestFinished(() => server.close());
  const another = () =>
    new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "auto", ...settings }, store);
  return { server, another, model: another() };
}

function capable({ messages }) {
  const question = messages.at(-1).content;
  if (question.includes("tools file")) return { command: "cat shed/tools.txt" };
  if (question.includes("rename")) return { command: "mv 'field notes.txt' diary.txt" };
  if (question.includes("rows")) return { command: "wc -l seeds.csv" };
  return { reply: "A number that says how a command ended." };
}

test.each([
  ["native", "calls tools well", capable],
  [
    "json",
    "only chats when given tools",
    (asked) => (asked.tools ? { reply: "I cannot." } : capable(asked)),
  ],
  [
    "json",
    "is refused tools",
    (asked) => (asked.tools ? { status: 400, error: "m does not support tools" } : capable(asked)),
  ],
])("auto picks %s for a model that %s, and remembers", async (expected, _, otherwise) => {
  const { server, model, another } = await serve({ otherwise });
  expect((await model.style()).name).toBe(expected);
  const calls = server.requests.length;
  expect((await another().style()).name).toBe(expected);
  expect(server.requests).toHaveLength(calls);
});

test("a trial that an outage interrupts decides nothing", async () => {
  const { server, model } = await serve({ otherwise: capable });
  server.script({ status: 401, error: "no" });
  await expect(model.style()).rejects.toMatchObject({ problem: "bad-key" });
  expect((await model.style()).name).toBe("native");
});

test("warms Ollama with the fixed start of the prompt, and takes its context size", async () => {
  const pages = { "/api/ps": { models: [{ name: "m:latest", context_length: 2048 }] } };
  const settings = { toolMode: "json", contextTokens: 8192 };
  const { server, model } = await serve({ pages, otherwise: capable }, settings);
  expect(await model.warm()).toBe(true);
  expect(server.requests[0].messages.slice(0, -1)).toEqual((await model.style()).opening);
  expect(await model.contextTokens()).toBe(2048);
});

test("spends no tokens on warming any other server", async () => {
  const { server, model } = await serve({ otherwise: capable });
  expect(await model.warm()).toBe(false);
  expect(server.requests).toEqual([]);
});

test.each([
  [{ "/v1/models": { data: [{ id: "m:latest" }] } }, { ready: true }],
  [{}, { ready: true }],
  [
    { "/v1/models": { data: [{ id: "other" }] } },
    { problem: "unknown-model", detail: "It has: other." },
  ],
  [{ "/v1/models": { data: null } }, { problem: "unknown-model" }],
])("probing a server with %j finds %j", async (pages, expected) => {
  const { model } = await serve({ pages });
  expect(await model.probe()).toMatchObject(expected);
});

test("probing a stopped server finds it unreachable", async () => {
  const { server, model } = await serve({});
  await server.close();
  expect(await model.probe()).toMatchObject({ ready: false, problem: "unreachable" });
});
