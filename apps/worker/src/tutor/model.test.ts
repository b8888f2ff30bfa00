import { Model } from "@shellyard/model-client";
import { startScriptedModel } from "@shellyard/testing/scripted-model";
import { expect, onTestFinished, test, vi } from "vitest";
import { keepModelWarm } from "./model.ts";

async function serve(reply) {
  const server = await startScriptedModel({ otherwise: () => reply });
  onTestFinished(server.close);
  return { server, model: new Model({ baseUrl: server.baseUrl, model: "m", toolMode: "auto" }) };
}

test("settles the tool mode of a server with no list, though the one before it still hangs", async () => {
  const [first, second] = [
    await serve({ deltas: [], ending: "stall" }),
    await serve({ reply: "Hi." }),
  ];
  const [stop, report] = [new AbortController(), vi.fn()];
  let current = first;
  const running = keepModelWarm({ get: async () => current }, stop.signal, report);
  await expect.poll(() => first.server.requests.length).toBe(1);

  current = second;
  await expect.poll(() => second.model.toolMode()).toBe("native");
  stop.abort();
  await running;
  expect(report).not.toHaveBeenCalled();
});
