import { expect, test } from "vitest";
import { Pacer } from "./pacer.ts";

/** How many rounds of this work a producer that never rests gets through in a minute. */
function roundsPerMinute(work) {
  const pacer = new Pacer();
  let rounds = 0;
  for (let now = 0; now < 60_000; rounds++)
    now += pacer.delayAfter({ bytes: 0, marks: 0, busyMs: 0, ...work }, now);
  return rounds;
}

test("a flood is held to 512 KiB a second, 500 marks a second, or a tenth of the worker's time", () => {
  expect(roundsPerMinute({ bytes: 512 * 1024 })).toBe(61);
  expect(roundsPerMinute({ marks: 500 })).toBe(61);
  expect(roundsPerMinute({ bytes: 1, busyMs: 100 })).toBe(61);
});

test("a burst after a quiet spell is not held back", () => {
  expect(new Pacer().delayAfter({ bytes: 400_000, marks: 2, busyMs: 30 }, 0)).toBe(0);
});
