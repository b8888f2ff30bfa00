import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pool } from "./pool.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const LAUNCH_MS = 100;

function newPool() {
  const made = [];
  const launch = async () => {
    await new Promise((resolve) => setTimeout(resolve, LAUNCH_MS));
    const item = {
      isOpen: true,
      async destroy() {
        item.isOpen = false;
      },
    };
    made.push(item);
    return item;
  };
  return { made, pool: new Pool(launch, (error) => expect.unreachable(String(error))) };
}

test("a pool that grew for a class keeps what it has, and refills only to its size", async () => {
  const { pool, made } = newPool();
  pool.resize(10);
  await vi.runAllTimersAsync();
  pool.resize(2, 10);
  await Promise.all(Array.from({ length: 5 }, () => pool.take()));
  await vi.runAllTimersAsync();
  expect([pool.warm, made.length]).toEqual([5, 10]);

  pool.resize(2);
  expect(made.filter(({ isOpen }) => isOpen)).toHaveLength(5 + 2);
  await pool.take();
  await vi.runAllTimersAsync();
  expect([pool.warm, made.length]).toEqual([2, 11]);
});

test("whatever happens, everyone is served, no two alike, and nothing else is left", async () => {
  const step = fc.tuple(fc.constantFrom("take", "resize", "wait", "lose"), fc.nat(6), fc.nat(6));
  const property = fc.asyncProperty(fc.array(step, { size: "medium" }), async (steps) => {
    const { pool, made } = newPool();
    const taking = [];
    for (const [action, a, b] of steps) {
      if (action === "take") taking.push(pool.take().then((item) => item.isOpen && item));
      if (action === "resize") pool.resize(a, b);
      if (action === "lose") await made.at(-a)?.destroy();
      await vi.advanceTimersByTimeAsync(action === "wait" ? a * 50 : 0);
    }
    await vi.runAllTimersAsync();
    const taken = await Promise.all(taking);
    await pool.close();
    expect(taken).not.toContain(false);
    expect(new Set(taken).size).toBe(taken.length);
    expect(made.filter((item) => item.isOpen && !taken.includes(item))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
