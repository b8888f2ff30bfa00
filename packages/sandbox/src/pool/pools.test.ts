import { SHIPPED_ENVIRONMENTS } from "@shellyard/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pools } from "./pools.ts";

const { base, network } = SHIPPED_ENVIRONMENTS;
const MINUTE = 60_000;
const launch = async ({ name }) => {
  if (name === "broken") throw new Error("no such package");
  return { name, isOpen: true, destroy: async () => {} };
};

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("an environment stays warm while it is in use, and one that was asked for stays warm for good", async () => {
  const pools = new Pools(launch, vi.fn(), 3);
  pools.resize(base, { size: 3 });
  expect(await pools.take(network)).toMatchObject({ name: "network" });
  await vi.advanceTimersByTimeAsync(14 * MINUTE);
  expect([pools.warm(base), pools.warm(network), pools.warm()]).toEqual([3, 2, 5]);
  await vi.advanceTimersByTimeAsync(2 * MINUTE);
  expect([pools.warm(base), pools.warm(network)]).toEqual([3, 0]);
});

test("only the eight environments that were used last stay warm", async () => {
  const pools = new Pools(launch, vi.fn(), 1);
  for (const name of "abcdefghai") await pools.take({ ...base, name });
  await vi.advanceTimersByTimeAsync(MINUTE);
  const warm = [..."abcdefghi"].filter((name) => pools.warm({ ...base, name }));
  expect(warm.join("")).toBe("acdefghi");
});

test("an environment that cannot start is not tried again unasked", async () => {
  const counted = vi.fn(launch);
  const pools = new Pools(counted, vi.fn(), 3);
  await expect(pools.take({ ...base, name: "broken" })).rejects.toThrow("no such package");
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(counted).toHaveBeenCalledOnce();
});

test("sandboxes for students who were expected are not replaced, and the usual ones are", async () => {
  const counted = vi.fn(launch);
  const pools = new Pools(counted, vi.fn(), 0);
  pools.resize(base, { size: 2, expected: 5 });
  const afterTaking = async (count) => {
    await Promise.all(Array.from({ length: count }, () => pools.take(base)));
    await vi.advanceTimersByTimeAsync(MINUTE);
    return { warm: pools.warm(), launched: counted.mock.calls.length };
  };
  expect(await afterTaking(0)).toEqual({ warm: 7, launched: 7 });
  expect(await afterTaking(5)).toEqual({ warm: 2, launched: 7 });
  expect(await afterTaking(1)).toEqual({ warm: 2, launched: 8 });
});
