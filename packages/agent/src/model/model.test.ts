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
