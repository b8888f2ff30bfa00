import { expect, test } from "vitest";
import { engineCapacity } from "./capacity.ts";

test.each([
  [2, 32, 500],
  [8, 4, 64],
  [1, 1, 5],
  [64, 512, 1_000],
])("%i cores and %i GiB hold %i sessions", async (NCPU, gib, sessions) => {
  const engine = { info: async () => ({ NCPU, MemTotal: gib * 2 ** 30 }) };
  expect(await engineCapacity(engine)).toBe(sessions);
});
