import { expect, test } from "vitest";
import { waitAfterWrongCodes } from "./second-factor-wait.ts";

test("a few slips cost nothing, and then the wait doubles up to a day", () => {
  expect([1, 4, 5, 6, 7, 16, 5_000].map(waitAfterWrongCodes)).toEqual([
    0, 0, 60, 120, 240, 86_400, 86_400,
  ]);
});
