import { expect, test } from "vitest";
import { describeLandlock, describeService } from "./findings.ts";

const lab = (...workers) => ({
  redis: true,
  queued: 2,
  workers: workers.map((worker, n) => ({ name: `w${n}`, capacity: 10, sessions: 4, ...worker })),
});

test("Landlock is said to hold only when every worker has shown it", () => {
  expect(describeLandlock(lab({ landlock: true })).text).toBe("Landlock holds on every worker.");
  expect(describeLandlock(lab({ landlock: true }, { landlock: null })).text).toMatch(/^Not known/);
  expect(describeLandlock(lab()).text).toMatch(/^Not known/);
  expect(describeLandlock(lab({ landlock: true }, { landlock: false })).text).toMatch(
    /^Landlock is missing on w1,/,
  );
});

test("a draining worker's places are not counted as room", () => {
  expect(describeService(lab({}, { draining: true })).text).toContain("room for 6 more students");
  expect(describeService(lab({ draining: true })).tone).toBe("refuse");
  expect(describeService(lab({ sessions: 10 })).text).toContain("full, with 2 students");
  expect(describeService({ ...lab({}), redis: false }).text).toMatch(/^Redis/);
});
