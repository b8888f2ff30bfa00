import { expect, test, vi } from "vitest";
import { EngineWatch } from "./engine-watch.ts";

test("an engine that stops answering is noticed, and so is its return", async () => {
  const ping = vi.fn().mockRejectedValueOnce(new Error("ECONNREFUSED")).mockResolvedValue("OK");
  const engine = new EngineWatch(ping);
  expect([await engine.check(), engine.answers]).toEqual([false, false]);
  expect([await engine.check(), engine.answers]).toEqual([true, true]);
});

test("an engine that hangs counts as away, and is not asked again meanwhile", async () => {
  const ping = vi.fn(() => new Promise(() => {}));
  const engine = new EngineWatch(ping, 1);
  expect([await engine.check(), await engine.check()]).toEqual([false, false]);
  expect(ping).toHaveBeenCalledOnce();
});
