import { Model } from "@shellyard/model-client";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test } from "vitest";
import { prepareModel } from "./prepare-model.ts";

const RIGHT = [
  { command: "cat shed/tools.txt" },
  { command: "mv 'field notes.txt' diary.txt" },
  { command: "wc -l seeds.csv" },
  { reply: "A number." },
];
const CHATTY = Array(4).fill({ reply: "You could use cat." });

test.each([
  ["makes no slip with tools", RIGHT, "native"],
  ["does better with a schema", [...CHATTY, ...RIGHT], "json"],
  ["is refused tools", [{ status: 400, error: "m does not support tools" }, ...CHATTY], "json"],
  ["does badly either way", [...CHATTY, ...CHATTY], "native"],
])("a model that %s is asked in the mode that suits it", async (_, replies, toolMode) => {
  const server = await startScriptedModel();
  onTestFinished(() => server.close());
  server.script(...replies);
  const model = new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "auto" });
  const { signal } = new AbortController();
  await prepareModel(model, signal);
  await prepareModel(model, signal);
  expect(await model.toolMode()).toBe(toolMode);
  expect(server.requests).toHaveLength(replies.length);
});

test("a mode that was set by hand is not taken for the result of a trial", async () => {
  const server = await startScriptedModel();
  onTestFinished(() => server.close());
  const store = new Map();
  const model = (toolMode) => new Model({ baseUrl: server.baseUrl, model: "m", toolMode }, store);
  await prepareModel(model("json"), new AbortController().signal);
  expect(await model("auto").toolMode()).toBeUndefined();
});
