import { expect, test } from "vitest";
import { isMet, timing } from "./benchmark.ts";

test("percentiles are samples, by nearest rank", () => {
  const descending = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(timing("many", descending)).toMatchObject({ count: 200, p50: 100, p99: 198 });
  expect(timing("few", [10, 9, 100])).toMatchObject({ count: 3, p50: 10, p99: 100 });
});

test("a benchmark that measured nothing meets no target", () => {
  expect(() => timing("echo", [])).toThrow('Nothing was measured for "echo"');
  expect(isMet({ name: "ratio", measured: 0 / 0, atMost: 1 })).toBe(false);
});
