import { expect, test } from "vitest";
import { formatBytes } from "./format.ts";

test("sizes get the unit that keeps them short", () => {
  expect([0, 1023, 1536, 16 * 1024 ** 2].map(formatBytes)).toEqual([
    "0 B",
    "1023 B",
    "1.5 KiB",
    "16 MiB",
  ]);
});
