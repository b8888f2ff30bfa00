import { afterEach, expect, test, vi } from "vitest";
import { Drafts } from "./drafts.ts";

afterEach(() => vi.useRealTimers());

test("typing is saved once it pauses, and again if that fails", async () => {
  vi.useFakeTimers();
  const send = vi.fn().mockRejectedValueOnce(new Error("Offline.")).mockResolvedValue({});
  const drafts = new Drafts(send);
  drafts.subscribe(() => {});
  drafts.set("why", "Bec");
  drafts.set("why", "Because");
  await vi.advanceTimersToNextTimerAsync();
  expect([drafts.isSaved("why"), drafts.error?.message]).toEqual([false, "Offline."]);
  await vi.runAllTimersAsync();
  expect([drafts.isSaved("why"), drafts.error]).toEqual([true, null]);
  expect(send.mock.calls).toEqual(Array(2).fill(["why", "Because"]));
});

test("an answer that changes while it is being saved is saved again, afterwards", async () => {
  const sent = [];
  const drafts = new Drafts(async (_, answer) => {
    if (sent.push(answer) === 1) drafts.set("pick", ["b"]);
  });
  drafts.set("pick", ["a"]);
  await drafts.save();
  expect(drafts.isSaved("pick")).toBe(false);
  await drafts.save();
  expect(sent).toEqual([["a"], ["b"]]);
});
