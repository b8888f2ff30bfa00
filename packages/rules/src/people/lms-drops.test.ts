import { expect, test } from "vitest";
import { whyDistrustDrops } from "./lms-drops.ts";

test.each([
  [200, 0, false, false],
  [200, 60, false, false],
  [1, 1, false, false],
  [12, 10, false, false],
  [200, 1, true, true],
  [200, 101, false, true],
  [3, 3, false, true],
])("of %i students %i are missing, empty page %s: doubted %s", (students, missing, empty, is) => {
  expect(whyDistrustDrops({ students, missing, hadEmptyPage: empty }) !== null).toBe(is);
});
